from dataclasses import replace

import pytest

from rules.campaign import commands, dockyard
from rules.campaign.admiralty import RESERVE
from rules.campaign.books.diplomacy import Diplomacy, Stance
from rules.campaign.books.ledger import Stock
from rules.campaign.books.navy import Corps, Marker, Troop
from rules.campaign.books.position import Phase
from rules.campaign.books.state import MAJORS, month_of
from rules.campaign.month.budget_text import read_budget
from rules.campaign.month.declarations import AnswerCall, CallAlly, DeclareWar
from rules.campaign.month.economy import Budget, FillBudget, QuarterScored
from rules.campaign.month.faults import MonthFault
from rules.campaign.month.political_orders import (
    GivePoliticalOrders,
    NameTerms,
    PoliticalOrders,
    Surrender,
)
from rules.campaign.month.politics import Act, may_declare
from rules.campaign.month.rounds import Finish
from rules.campaign.month.turn_order import possible_orders
from rules.campaign.sea.faults import SeaFault
from rules.empires.nations import Nation
from rules.naval import Ships
from rules.refusals import Refusal
from rules.table import UMPIRES
from tests.rules.campaign.months import Months

BRITAIN, FRANCE, SPAIN, RUSSIA, TURKEY, AUSTRIA, PRUSSIA = MAJORS


def politics(months, answers):
    return months.begin().through(Phase.POLITICAL, answers)


def refusal(action, *arguments):
    with pytest.raises(Refusal) as raised:
        action(*arguments)
    return raised.value.reason


def test_the_phases_follow_in_order_and_only_a_quarter_ends_in_an_economic_one():
    months, seen = Months(month=2).begin(), {}
    while months.state.month < month_of(1805, 4):
        seen[months.state.month % 12 + 1, months.state.position.phase] = None
        months.step()
    usual = [Phase.POLITICAL, Phase.REINFORCEMENT, Phase.NAVAL, Phase.LAND]
    assert list(seen) == [(2, p) for p in usual] + [(3, p) for p in (*usual, Phase.ECONOMIC)]
    assert [score.month % 12 + 1 for score in months.state.diplomacy.past_scores] == [2, 3]


def test_nobody_waits_for_an_empty_seat_or_for_the_ships_of_a_power_with_none():
    months = Months(unplayed={"spain", "turkey"}).begin().through(Phase.LAND)
    done = [(q.phase, q.power) for q in months.asked if isinstance(q, Finish)]
    assert [p for phase, p in done if phase is Phase.REINFORCEMENT] == [BRITAIN, FRANCE]
    land = [p for phase, p in done if phase is Phase.LAND]
    assert land == [FRANCE, RUSSIA, AUSTRIA, PRUSSIA, BRITAIN]
    assert not {"spain", "turkey"} & {question.to for question in months.asked}


def test_a_campaign_that_nobody_plays_stays_in_its_month():
    months = Months(unplayed={major.value for major in MAJORS}).begin().step().step()
    assert (months.state.month, months.state.position.phase) == (month_of(1805, 1), "political")


def test_a_chain_of_combined_allies_takes_the_latest_of_their_slots():
    diplomacy = Diplomacy().with_stance(RUSSIA, AUSTRIA, Stance.COMBINED)
    diplomacy = diplomacy.with_stance(AUSTRIA, BRITAIN, Stance.COMBINED)
    assert possible_orders(Phase.NAVAL, diplomacy, {BRITAIN, RUSSIA, TURKEY, FRANCE}) == [
        ((TURKEY,), (BRITAIN, RUSSIA), (FRANCE,)),
        ((TURKEY,), (FRANCE,), (BRITAIN, RUSSIA)),
    ]


def test_war_on_an_ally_costs_five_and_on_a_minor_one():
    months = Months().relate(Stance.ALLIED, (FRANCE, SPAIN))
    politics(months, {(DeclareWar, FRANCE): (SPAIN, Nation.PORTUGAL)})
    assert months.points == {FRANCE: -6}
    assert months.state.diplomacy.enemies(FRANCE) == [SPAIN, Nation.PORTUGAL]


def test_two_that_declare_on_each_other_both_pay():
    months = politics(Months(), {(DeclareWar, FRANCE): (SPAIN,), (DeclareWar, SPAIN): (FRANCE,)})
    assert months.points == {FRANCE: -3, SPAIN: -3}


@pytest.mark.parametrize("calls", [True, False])
def test_an_ally_that_is_called_declares_war_or_breaks_the_alliance(calls):
    months = Months(calls_to_allies=calls)
    months.relate(Stance.ALLIED, (AUSTRIA, RUSSIA), (AUSTRIA, PRUSSIA))
    answers = {(DeclareWar, FRANCE): (AUSTRIA,), (CallAlly, AUSTRIA): True}
    politics(months, answers | {(AnswerCall, RUSSIA): True})
    assert months.points == {FRANCE: -3} | ({RUSSIA: -3, PRUSSIA: -2} if calls else {})
    assert months.state.at_war(RUSSIA, FRANCE) == calls
    assert months.state.allied(AUSTRIA, PRUSSIA) != calls


def test_an_alliance_needs_both_and_a_combination_lasts_a_month():
    orders = {
        (GivePoliticalOrders, FRANCE): PoliticalOrders(ally=(SPAIN, TURKEY), combine=(SPAIN,)),
        (GivePoliticalOrders, SPAIN): PoliticalOrders(ally=(FRANCE,), combine=(FRANCE,)),
    }
    months = politics(Months(), orders)
    assert months.points == {FRANCE: 1, SPAIN: 1}
    assert months.state.diplomacy.group(FRANCE) == {FRANCE, SPAIN}
    diplomacy = months.through(Phase.LAND).state.diplomacy
    assert (diplomacy.allies(FRANCE), diplomacy.group(FRANCE)) == ([SPAIN], {FRANCE})


def test_a_loser_pays_once_for_the_hardest_peace_and_it_holds_for_eighteen_months():
    months = Months().relate(Stance.WAR, (AUSTRIA, FRANCE), (AUSTRIA, SPAIN))
    answers = {
        (GivePoliticalOrders, AUSTRIA): PoliticalOrders(sue=(FRANCE, SPAIN)),
        (NameTerms, SPAIN): Act.CONDITIONAL_PEACE,
        (Surrender, AUSTRIA): True,
    }
    state = politics(months, answers).state
    assert months.points == {AUSTRIA: -8, FRANCE: 5, SPAIN: 3}
    assert not may_declare(replace(state, month=month_of(1806, 7)), FRANCE, AUSTRIA)
    assert may_declare(replace(state, month=month_of(1806, 8)), FRANCE, AUSTRIA)


def test_an_unconditional_peace_may_be_refused_and_two_suits_make_an_informal_one():
    months = Months().relate(Stance.WAR, (AUSTRIA, FRANCE), (AUSTRIA, SPAIN))
    suits = {AUSTRIA: (FRANCE, SPAIN), SPAIN: (AUSTRIA,)}
    politics(
        months,
        {(GivePoliticalOrders, power): PoliticalOrders(sue=sued) for power, sued in suits.items()},
    )
    assert (months.points, months.state.diplomacy.enemies(AUSTRIA)) == ({}, [FRANCE])
    assert may_declare(months.state, SPAIN, AUSTRIA)


@pytest.mark.parametrize(
    ("orders", "fault"),
    [
        (PoliticalOrders(sue=(SPAIN,)), MonthFault.NOT_AN_ENEMY),
        (PoliticalOrders(ally=(BRITAIN,)), MonthFault.CANNOT_ALLY),
        (PoliticalOrders(leave=(SPAIN,)), MonthFault.NOT_AN_ALLY),
        (PoliticalOrders(combine=(SPAIN,)), MonthFault.NOT_AN_ALLY),
    ],
)
def test_an_impossible_order_is_refused(orders, fault):
    months = Months().relate(Stance.WAR, (BRITAIN, FRANCE))
    assert refusal(politics, months, {(GivePoliticalOrders, FRANCE): orders}) is fault


def test_the_form_books_income_then_upkeep_then_ships_and_britain_takes_points_from_an_enemy():
    months = Months(month=3).relate(Stance.WAR, (BRITAIN, FRANCE))
    months.run(commands.FormFleet(BRITAIN, Ships(3), "Channel", RESERVE))
    months.state = replace(
        months.state, diplomacy=replace(months.state.diplomacy, goals={BRITAIN: 6, FRANCE: 6})
    )
    typed = {
        "victory": "9 -3 France",
        "money": "40",
        "manpower": "3",
        "ships": "2S",
        "status": "-1",
    }
    budgets = {(FillBudget, BRITAIN): read_budget(typed), (FillBudget, FRANCE): Budget(8)}
    state = months.begin(Phase.ECONOMIC).through(Phase.ECONOMIC, budgets).state
    assert state.navies[BRITAIN].stocks == {"money": 40 - 1 - 5 - 20, "manpower": 1, "points": -1}
    assert state.navies[FRANCE].stock(Stock.MONEY) == 0
    [scored] = [event for event in months.events if isinstance(event, QuarterScored)]
    assert (scored.totals[BRITAIN], scored.totals[FRANCE], scored.winners) == (6, 5, (BRITAIN,))


def test_a_form_that_the_treasury_no_longer_covers_builds_nothing():
    months = Months(month=3)
    months.state = dockyard.enter(months.state, SPAIN, {Stock.MONEY: 4}, "")
    budget = Budget(money=6, manpower=1, new_ships=Ships(1))
    months.begin(Phase.ECONOMIC).through(Phase.ECONOMIC, {(FillBudget, SPAIN): budget})
    navy = months.state.navies[SPAIN]
    assert (navy.stock(Stock.MONEY), navy.builds) == (9, ())


@pytest.mark.parametrize(("power", "forgone"), [(BRITAIN, 4), (SPAIN, 1), (SPAIN, 0)])
def test_only_britain_forgoes_points_and_at_most_a_third(power, forgone):
    months = Months(month=3).relate(Stance.WAR, (BRITAIN, FRANCE), (SPAIN, FRANCE))
    answers = {(FillBudget, power): Budget(11, forgone=forgone, rival=FRANCE)}
    play = months.begin(Phase.ECONOMIC).through
    assert refusal(play, Phase.ECONOMIC, answers) is MonthFault.CANNOT_FORGO


def test_a_sea_with_a_fleet_in_it_does_not_become_a_port_for_new_ships():
    months = Months().begin(Phase.REINFORCEMENT)
    months.run(commands.MoveFleets(FRANCE, 1, (Marker(FRANCE, 1),), "Biscay"), UMPIRES)
    form = commands.FormFleet(FRANCE, Ships(1), "Biscay (port)", RESERVE)
    assert refusal(months.run, form) is SeaFault.TWO_KINDS


def test_the_settings_for_points_and_upkeep():
    months = Months(month=3, war_on_a_minor=4, upkeep_at_sea=7).begin()
    months.run(commands.MoveFleets(FRANCE, 1, (Marker(FRANCE, 1),), "Biscay"), UMPIRES)
    months.through(Phase.POLITICAL, {(DeclareWar, BRITAIN): (Nation.HOLLAND,)})
    assert months.points == {BRITAIN: -4}
    asked = months.through(Phase.ECONOMIC).asked
    due = {each.power: each.upkeep for each in asked if isinstance(each, FillBudget)}
    assert (due[FRANCE], due[BRITAIN]) == (7, 1)


def test_ships_from_hulks_are_never_read_as_new_ones():
    blank = dict.fromkeys(("victory", "money", "manpower", "status"), "")
    budget = read_budget(blank | {"ships": "2S 1f, hulks 1H"})
    assert (budget.new_ships, budget.from_hulks) == (Ships(2, frigates=1), Ships(heavy=1))
    assert refusal(read_budget, blank | {"ships": "1H hulks"}) is MonthFault.HULKS_FIRST


NEW_SHIPS = commands.TransferShips(FRANCE, Ships(1), RESERVE, 1)
TO_RESERVE = commands.TransferShips(FRANCE, Ships(1), 1, RESERVE)
AT_SEA = commands.FormFleet(FRANCE, Ships(1), "Biscay", RESERVE)
MOVE = commands.MoveFleets(FRANCE, 1, (Marker(FRANCE, 1),), "Biscay")
LOAD = commands.LoadCorps(FRANCE, 1, Corps("I", {Troop.INFANTRY: 1}))


@pytest.mark.parametrize(
    ("phase", "command", "fault"),
    [
        (Phase.POLITICAL, NEW_SHIPS, MonthFault.ONLY_IN_REINFORCEMENT),
        (Phase.REINFORCEMENT, TO_RESERVE, MonthFault.NOT_TO_RESERVE),
        (Phase.REINFORCEMENT, AT_SEA, MonthFault.ONLY_IN_PORT),
        (Phase.REINFORCEMENT, MOVE, MonthFault.ONLY_IN_NAVAL_TURN),
        (Phase.REINFORCEMENT, LOAD, MonthFault.ONLY_IN_OWN_TURN),
    ],
)
def test_work_out_of_its_phase_is_refused_except_in_set_up_or_to_the_umpire(phase, command, fault):
    months = Months().begin(phase)
    assert refusal(months.run, command) is fault
    months.run(command, UMPIRES)
    Months().begin(Phase.SET_UP).run(command)


def test_in_the_base_order_each_power_has_one_turn_for_its_ships():
    months, allowed = Months(reinforce_in_order=True).begin(Phase.REINFORCEMENT), []
    for turn in range(9):
        for power in (BRITAIN, FRANCE):
            try:
                months.run(replace(NEW_SHIPS, nation=power))
                allowed.append((turn, power))
            except Refusal:
                pass
        months.step()
    assert (allowed, months.state.position.phase) == ([(1, FRANCE), (7, BRITAIN)], Phase.NAVAL)
