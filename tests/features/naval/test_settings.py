"""The cap on the fire bonus, and a further day of battle."""

import pytest

from rules.dice.source import Stream
from rules.naval import Chit, HouseRules, Result, fight, muster
from rules.naval.odds.forecast import Forecast
from rules.scripted import ScriptedTable
from rules.sides import BySide
from tests.features.naval.test_computer import FACE_FOR, mixing_evenly, seated
from tests.harness import desk

LINES = BySide(Chit.LINE_OF_BATTLE, Chit.LINE_OF_BATTLE)
FLEET = {"nation": "france", "ships": "20S"}


async def test_without_the_cap_nelson_keeps_his_heavy_ships_bonus_in_play_and_in_the_odds():
    forces = BySide(muster("britain", "20S 7H", "Nelson"), muster("france", "27S"))
    rows, wins = [], []
    for house in (HouseRules(), HouseRules(bonus_capped=False)):
        outcome = await fight(ScriptedTable(lambda _sides: 3), forces, LINES, house)
        rows.append(outcome.rounds[0].fire.attacker.volley.row)
        wins.append(Forecast(forces, house).chances(LINES)[Result.ATTACKER])
    assert rows == [4, 5]
    assert wins[0] < wins[1]


async def undecided(world):
    await desk.founded(world, "naval", "Britain, France")
    await world.carol.type("game rules", setting="A further day when undecided", value="on")
    await world.alice.type("naval battle", opponent=world.bob)
    await world.bob.press("Accept")
    for player in (world.alice, world.bob):
        await player.fill("Give the fleet", player.dms[-1], **FLEET)
    world.load_dice(*[1] * 10)
    await both_press(world, "Line of Battle")
    assert "Neither fleet broke" in world.said


async def both_press(world, label):
    for player in (world.alice, world.bob):
        await player.press(label, player.dms[-1])


@pytest.mark.slow
async def test_a_further_day_has_new_chits_and_less_morale_through_a_restart(world):
    await undecided(world)
    await both_press(world, "Fight on")
    await world.restart()
    world.load_dice(*[6] * 11)
    await both_press(world, "Melee")
    second = world.said.partition("**Day 2**")[2]
    assert "picked **Melee**" in second
    assert "morale 2.5" in second
    assert not world.game().running


async def test_either_side_may_refuse_a_further_day(world):
    await undecided(world)
    await world.alice.press("Fight on", world.alice.dms[-1])
    await world.bob.press("Retire", world.bob.dms[-1])
    assert "the draw stands" in world.said
    assert not world.game().running


async def test_the_odds_of_a_further_day_are_for_its_morale(world):
    await undecided(world)
    fleets = {"nation": "france", "ships": "2S", "enemy_nation": "spain", "enemy_ships": "2S"}
    page = await world.alice.type("naval odds", day=3, **fleets)
    assert "1.0 less morale" in page.text
    assert "one day's odds" in page.text


async def test_the_computer_weighs_a_further_day_at_that_days_morale(world):
    with mixing_evenly() as solver:
        await seated(world)
        await world.carol.type("game rules", setting="A further day when undecided", value="on")
        await world.alice.type("naval solo")
        world.load_dice(*[1] * 10)
        world.load_dice(*[FACE_FOR[Chit.LINE_OF_BATTLE]] * 3, stream=Stream.HIDDEN)
        await world.alice.fill("Give the fleet", **FLEET)
        await world.carol.fill("Give the fleet", **FLEET)
        for label in ("Line of Battle", "Fight on"):
            await world.wait()
            await world.alice.press(label)
            await world.wait()
    assert [call.args[3].other_morale for call in solver.call_args_list] == [30, 25, 25]
