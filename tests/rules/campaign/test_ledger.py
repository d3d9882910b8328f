from itertools import combinations_with_replacement

from rules.campaign.books.ledger import LINES_A_PAGE, Posting, Reason, Stock
from rules.campaign.books.navy import Navy
from rules.empires.nations import Nation
from rules.naval.ships import Ships


def test_any_run_of_lines_reads_back_as_booked_and_only_a_page_stays_open():
    navy, booked = Navy(Nation.FRANCE, None), []
    for n in range(1, 2 * LINES_A_PAGE + 4):
        stocks = {Stock.MONEY: n, Stock.POINTS: -n}
        booked.append(Posting(n, Reason.BATTLE, f'“{n}" à\\', stocks, Ships(n, -1, 2, 3)))
        navy = navy.booking(booked[-1])
        assert navy.postings(n - 1) == booked[-1:]
    assert (navy.lines_booked, len(navy.ledger)) == (len(booked), 3)
    for start, stop in combinations_with_replacement(range(len(booked) + 1), 2):
        assert navy.postings(start, stop) == booked[start:stop]
