from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from rules.ccn.board.cards import FULL_DECK, Card
from rules.ccn.board.faults import BoardFault
from rules.ccn.board.hexes import SOUTH
from rules.ccn.board.play.questions import CommandUnits, KeepCard
from tests.rules.ccn.board.scripted_turn import Played, dealt, pick, refusal

HOST = """
    9  i
    3  I I I . . I I I . . I I I
    1  I I I . . I I I . . I I I
"""
BY_SECTION = [
    [pick(column + row) for column in each for row in "13"] for each in ("ABC", "FGH", "KLM")
]
ORDERS = {
    f"{name}_{section}": tuple(orders * (index == where) for index in range(3))
    for name, orders in {"scout": 1, "probe": 2, "attack": 3, "assault": 5}.items()
    for where, section in enumerate(("left", "centre", "right"))
} | {
    "coordinated_advance": (1, 2, 1),
    "flank_attack": (2, 0, 2),
    "forward": (2, 2, 2),
    "recon_in_force": (1, 1, 1),
}


def test_the_deck_has_48_section_cards_and_22_tactics():
    assert Counter(card in ORDERS for card in FULL_DECK) == {True: 48, False: 22}


@pytest.mark.parametrize("card", ORDERS)
def test_a_section_card_orders_so_many_in_each_section(card):
    licence = Played(
        HOST, card, pack=dealt([Card(card), *[Card.BOMBARD, Card.LEADERSHIP] * 2], [])
    ).progress.licence
    for counts in product(*({0, most, most + 1} for most in ORDERS[card])):
        picks = [each for own, n in zip(BY_SECTION, counts, strict=True) for each in own[:n]]
        fits = all(n <= most for n, most in zip(counts, ORDERS[card], strict=True))
        assert (set(picks) <= set(licence.picks) and licence.allows(picks)) == fits


def test_a_unit_on_a_dividing_line_takes_either_sections_order():
    position = "2 I . . I . I \n 9 i"
    for picks in ("A2 D2", "D2 F2"):
        assert len(Played(position, "recon_in_force", f"order {picks}").progress.picks) == 2
    assert refusal(position, "recon_in_force", "order A2 D2 F2") is BoardFault.TOO_MANY_ORDERS


def test_scout_draws_two_and_keeps_one_even_with_nothing_to_order():
    pack = replace(dealt([Card.SCOUT_RIGHT], []), deck=(Card.ELAN, Card.RALLY))
    played = Played("1 I . i", "scout_right", answers={KeepCard: [Card.RALLY]}, pack=pack)
    assert (played.asked[CommandUnits], played.pack.hands[SOUTH]) == ([], (Card.RALLY,))
    assert played.pack.discards == (Card.SCOUT_RIGHT, Card.ELAN)


def test_the_discards_become_the_deck_when_it_is_empty():
    pack = replace(dealt([Card.ATTACK_LEFT], []), deck=(), discards=(Card.RALLY,))
    after = Played("1 I . i", pack=pack).pack
    assert (after.discards, {*after.deck, *after.hands[SOUTH]}) == (
        (),
        {Card.ATTACK_LEFT, Card.RALLY},
    )
