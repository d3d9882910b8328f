from unittest import mock

import pytest

from bot.features.naval.cases import NavalCase
from rules.naval import Chit, HouseRules, muster
from rules.naval.odds.forecast import odds_table
from rules.naval.odds.outlook import cells_for
from rules.sides import BySide, Side
from tests.harness import desk

FLEETS = {"nation": "britain", "ships": "3S", "enemy_nation": "france", "enemy_ships": "4S"}


def alt_text(reply):
    [gallery] = [each for each in reply.message.components[0].children if hasattr(each, "items")]
    return gallery.items[0].description


async def test_the_odds_are_private_follow_the_house_rules_and_change_nothing(world):
    await desk.founded(world)
    usual = await world.alice.type("naval odds", **FLEETS)
    assert usual.message.flags.ephemeral
    assert "With Melee: " in alt_text(usual)
    await world.carol.type("game rules", setting="British morale", value="1.0")
    before = world.stored()
    assert alt_text(await world.alice.type("naval odds", **FLEETS)) != alt_text(usual)
    assert world.stored() == before


async def test_a_fleet_that_is_too_large_or_unreadable_is_refused(world):
    for ships, why in (("201S", "at most 200 ships"), ("many", "cannot read")):
        assert why in (await world.alice.type("naval odds", **FLEETS | {"ships": ships})).text


def test_the_defenders_table_is_the_attackers_seen_from_the_other_side():
    forces = BySide(muster("britain", "6S", "Nelson"), muster("france", "4S"))
    table = odds_table(forces, HouseRules())
    his = cells_for(Side.ATTACKER, table)[Chit.MELEE][Chit.LOZENGE]
    mine = cells_for(Side.DEFENDER, table)[Chit.LOZENGE][Chit.MELEE]
    assert his.win > his.loss
    assert (mine.win, mine.loss, mine.own_ships) == (his.loss, his.win, his.enemy_ships)


@pytest.mark.parametrize(("chit", "evaded"), [(Chit.EVADE, 1), (Chit.MELEE, 0)])
async def test_a_case_gives_the_chance_of_each_result(chit, evaded):
    fleet = {"nation": "france", "ships": "5S", "chit": chit}
    odds = await NavalCase(game="naval", attacker=fleet, defender=fleet).odds()
    assert odds.keys() == {"attacker", "defender", "draw", "evaded"}
    assert odds["attacker"] == odds["defender"]
    assert (odds["evaded"], sum(odds.values())) == (evaded, pytest.approx(1))


async def test_what_is_too_large_is_refused_without_waiting_behind_other_sums(world):
    fleets = {"nation": "britain", "ships": "201S", "enemy_nation": "france", "enemy_ships": "1S"}
    with mock.patch("bot.workers._in_a_worker", side_effect=AssertionError):
        assert "at most 200 ships" in (await world.alice.type("naval odds", **fleets)).text
        assert "my limit" in (await world.alice.type("dice odds", dice="1000d1000")).text
