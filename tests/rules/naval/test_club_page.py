"""The club's page, line by line, within one battle. The rest is in test_campaign_rules.py."""

from dataclasses import replace

import pytest

from rules.naval import Chit, HouseRules, Result, fight, muster
from rules.naval.fleet_text import read_fleet
from rules.scripted import ScriptedTable, listed_dice
from rules.sides import BySide, Side

HOUSE = HouseRules()
MELEE, LINE, LOZENGE, DOUBLING, EVADE = (
    Chit.MELEE,
    Chit.LINE_OF_BATTLE,
    Chit.LOZENGE,
    Chit.DOUBLING,
    Chit.EVADE,
)


async def battle(ours, theirs, *dice, chit=LOZENGE, laden=False):
    forces = BySide(replace(muster("spain", ours), carrying_troops=laden), muster("russia", theirs))
    return await fight(ScriptedTable(listed_dice([*dice, *[1] * 12])), forces, BySide(chit, chit))


@pytest.mark.parametrize(
    ("ships", "guns", "doubled", "in_pursuit", "hulks"),
    [("3S", 3, 3, 3, 3), ("3t", 0, 0, 0, 0), ("5f", 2, 2, 5, 0), ("3H", 3, 6, 3, 3)],
)
def test_what_each_ship_fires_and_leaves(ships, guns, doubled, in_pursuit, hulks):
    fleet = read_fleet(ships)
    assert (fleet.guns(), fleet.guns(heavy_double=True)) == (guns, doubled)
    assert (fleet.guns(pursuit=True), fleet.hulks) == (in_pursuit, hulks)


def test_a_heavy_ship_has_half_a_point_more_morale():
    assert muster("spain", "1H").morale(HOUSE) - muster("spain", "1S").morale(HOUSE) == 5


@pytest.mark.parametrize(
    ("ours", "laden", "row"), [("6H", False, 4), ("5H", False, 3), ("5H", True, 2)]
)
async def test_three_heavy_ships_to_two_add_one_and_troops_take_one_off(ours, laden, row):
    """The die is a 4, and the commander chart gives these default admirals −1."""
    outcome = await battle(ours, "4H", 4, laden=laden)
    assert outcome.rounds[0].fire.attacker.volley.row == row


@pytest.mark.parametrize(("ours", "winner"), [("9S 4f", Side.ATTACKER), ("9S 3f", None)])
async def test_two_frigates_to_one_add_one_to_the_manoeuvre(ours, winner):
    assert (await battle(ours, "9S 2f", 1, 1, 3, 3)).rounds[1].manoeuvre.winner is winner


async def test_a_battle_has_three_rounds_with_a_manoeuvre_before_the_later_ones():
    rounds = (await battle("9S", "9S")).rounds
    assert [each.manoeuvre is not None for each in rounds] == [False, True, True]


async def test_the_winner_takes_all_the_hulks_and_after_a_draw_each_keeps_his_own():
    won = await battle("30S", "2S 1H 1t", 6, 1, 1, 6, 6, 1, 1, 6, 6, 1, 6, chit=LINE)
    assert won.result is Result.ATTACKER
    assert [won.fates[side].hulks for side in Side] == [3 + won.fates.attacker.sunk.line, 0]
    drawn = await battle("30S", "10S", *[6] * 10, chit=MELEE)
    assert drawn.result is Result.DRAW
    assert all(drawn.fates[side].hulks == drawn.fates[side].sunk.line > 0 for side in Side)


async def test_two_who_evade_never_fire():
    outcome = await battle("9S", "9S", chit=EVADE)
    assert (outcome.result, outcome.rounds_fired) == (Result.EVADED, 0)


def test_the_pursuit_tables():
    found = [HOUSE.charts.pursuit_table(tenths) for tenths in (0, 9, 10, 19, 20, 29, 30, 39, 40)]
    assert found == ["4-1", "4-1", "3-1", "3-1", "2-1", "2-1", "1-1", "1-1", None]


@pytest.mark.parametrize(
    ("row", "column", "first_round", "column_wins", "tie", "row_wins"),
    [
        (MELEE, MELEE, "1-1 1-1", "4-4 4-2", "4-2 4-2", "4-2 4-4"),
        (MELEE, LINE, "5-1 1-1", "4-1 3-1", "4-1 3-2", "2-1 4-4"),
        (MELEE, LOZENGE, "3-1 1-1", "3-3 1-1", "3-2 2-1", "2-2 2-2"),
        (MELEE, DOUBLING, "3-2 1-1", "3-3 1-1", "3-1 3-2", "2-2 4-3"),
        (MELEE, EVADE, "1-1 1-1", None, "1-1 3-2", "2-1 4-4"),
        (LINE, LINE, "2-1 2-1", "3-2 2-1", "3-1 3-1", "2-1 3-2"),
        (LINE, LOZENGE, "2-1 2-2", "2-2 2-2", "2-1 3-2", "2-1 4-2"),
        (LINE, DOUBLING, "1-1 2-1", "3-2 2-1", "2-1 4-1", "2-1 3-2"),
        (LINE, EVADE, "1-1 2-1", None, None, "1-1 3-1"),
        (LOZENGE, LOZENGE, "1-1 1-1", "3-2 1-1", "2-1 2-1", "1-1 3-2"),
        (LOZENGE, DOUBLING, "2-1 1-1", "3-2 2-1", "2-2 2-1", "2-1 2-2"),
        (LOZENGE, EVADE, "1-1 1-1", None, None, None),
        (DOUBLING, DOUBLING, "1-1 1-1", "3-3 2-1", "2-1 2-1", "2-1 3-3"),
        (DOUBLING, EVADE, "1-1 2-1", None, None, "1-1 3-3"),
    ],
)
def test_the_combat_tables(row, column, first_round, column_wins, tie, row_wins):
    """As on the page, each cell names the column's table first."""
    later = {Side.ATTACKER: column_wins, None: tie, Side.DEFENDER: row_wins}
    cells = {(1, None): first_round} | {(n, won): later[won] for n in (2, 3) for won in later}
    for (number, winner), cell in cells.items():
        tables = HOUSE.charts.tables_for(BySide(column, row), number, winner)
        assert (tables and " ".join(tables.names[side] for side in Side)) == cell
        assert not tables or tables.heavy_double == ({row, column} <= {LINE, DOUBLING})
