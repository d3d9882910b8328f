"""Nobody is defaulted unfairly, and what is shown of a deadline is true."""

import re
from datetime import timedelta

import pytest

from bot.engine import Status
from tests.harness import board, desk


async def paced(world, at_deadline="default"):
    await desk.founded(world)
    await world.carol.type("game pace", amount=1, at_deadline=at_deadline)
    await desk.at_the_chits(world)


def deadlines_in_dms(player):
    return {int(when) for dm in player.dms for when in re.findall(r"[Dd]ue <t:(\d+)", dm.text)}


def in_days(world, days):
    return int((world.clock.time + timedelta(days=days)).timestamp())


@pytest.mark.parametrize("substitute_first", [True, False])
@pytest.mark.slow
async def test_the_clock_waits_for_a_substitute_and_then_gives_a_full_period(
    world, substitute_first
):
    await paced(world)
    await world.alice.press("Melee")
    await world.wait(hours=23, minutes=50)
    given = {"substitute": world.dave} if substitute_first else {}
    await world.carol.type("game replace", player="Bob", **given)
    await world.wait(days=3)
    assert "The clock waits" in world.post_with("Open my prompt").text

    if not substitute_first:
        await world.carol.type("game seat", player=world.dave, side="France")
    await world.dave.press("Accept")
    assert deadlines_in_dms(world.dave) == {in_days(world, 1)}
    assert deadlines_in_dms(world.bob) == set()
    await world.wait(hours=23)
    assert "Chits and forces" not in world.said
    await world.wait(hours=1)
    assert "Chits and forces" in world.said


async def test_every_dm_follows_an_extension_a_new_pace_and_an_outage(world):
    await paced(world)
    await world.wait(hours=19)
    assert len([dm for dm in world.bob.dms if "Due" in dm.text]) == 2

    await world.carol.type("game pace", amount=2)
    assert deadlines_in_dms(world.bob) == {in_days(world, 2)}
    await world.carol.type("game extend", amount=1)
    assert deadlines_in_dms(world.bob) == {in_days(world, 3)}
    await world.restart(hours=5)
    assert deadlines_in_dms(world.bob) == {in_days(world, 3)}
    assert "out of reach for 5 hours" in world.said
    await world.carol.type("game pace", amount=0)
    assert deadlines_in_dms(world.bob) == set()


async def test_no_dm_shows_a_deadline_or_a_wait_after_the_reveal(world):
    await paced(world)
    await world.wait(hours=19)
    await world.alice.press("Melee", world.alice.dms[-1])
    await world.bob.press("Evade", await world.bob.press("Open my prompt"))

    for player in (world.alice, world.bob):
        assert deadlines_in_dms(player) == set()
        assert not any("Waiting for" in dm.text for dm in player.dms)
    assert "Recorded: **Melee**" in world.alice.dms[-1].text


@pytest.mark.slow
async def test_a_board_turn_played_on_in_one_dm_follows_an_extension(world):
    await board.begun(world)
    await world.uma.type("game pace", amount=1)
    await board.end_turn(world.alice, await world.alice.press("Forward"))
    await world.bob.press("Probe, centre", world.bob.dms[-1])
    await world.uma.type("game extend", amount=2)

    assert deadlines_in_dms(world.bob) == {in_days(world, 3)}
    assert "Type a line" in world.bob.dms[-1].buttons


@pytest.mark.slow
async def test_an_abandoned_game_pauses_itself(world):
    await board.begun(world)
    await world.uma.type("game pace", amount=1, at_deadline="default")
    for _day in range(30):
        await world.wait(days=1)

    assert world.game().status is Status.PAUSED
    assert 6 <= world.said.count("gets the default") <= 10
    assert "so I have paused" in world.said
    assert "The game is paused." in (await world.alice.type("todo")).text


@pytest.mark.slow
async def test_a_game_does_not_pause_while_one_player_still_answers(world):
    await desk.founded(world)
    await world.carol.type("game pace", amount=1, at_deadline="default")
    for _battle in range(4):
        await desk.at_the_chits(world)
        await world.wait(days=1)

    assert world.game().status is Status.OPEN
    assert world.said.count("Chits and forces") == 4


async def test_a_nudge_reminds_the_late_player_at_most_twice_a_day(world):
    await desk.founded(world)
    await desk.at_the_chits(world)
    await world.alice.press("Melee")
    assert "Nudge" not in (await world.dave.type("game status")).buttons
    assert "Nudge" not in (await world.bob.type("game status")).buttons

    async def nudge():
        return await world.alice.press("Nudge", await world.alice.type("game status"))

    await nudge()
    assert "nudged already" in (await nudge()).text
    await world.wait(hours=12)
    await nudge()
    assert sum("A reminder" in dm.text for dm in world.bob.dms) == 2


async def test_a_dm_sent_before_the_game_had_a_pace_gains_its_deadline(world):
    await desk.founded(world)
    await desk.at_the_chits(world)
    await world.alice.press("Melee", world.alice.dms[-1])
    await world.carol.type("game pace", amount=1)

    assert deadlines_in_dms(world.bob) == {in_days(world, 1)}


async def test_a_substitute_with_nothing_to_accept_still_gets_a_full_period(world):
    await paced(world)
    await world.alice.press("Melee")
    await world.wait(hours=23, minutes=50)
    asked = await world.carol.type("game replace", player="Bob", substitute=world.carol)
    await world.carol.press("Take the seat", asked)

    await world.wait(hours=23)
    assert "Chits and forces" not in world.said
    await world.wait(hours=1)
    assert "Chits and forces" in world.said
