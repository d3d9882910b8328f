"""Sending keeps under Discord's limits, and what matters goes first."""

import asyncio

import pytest

from bot.delivery.lanes import Lanes
from tests.harness import battles
from tests.standin import BotProcess, Player, StandIn, until


@pytest.mark.slow
async def test_more_posts_than_discord_allows_in_a_second_draw_no_refusal(tmp_path):
    async with StandIn() as discord, BotProcess(discord, tmp_path, SEND_RATE="45"):
        server = discord.add_server()
        players = [Player(discord, discord.add_channel(server), "Alice") for _ in range(60)]
        discord.limits.enforced = True
        await asyncio.gather(*(player.type("roll", dice="2d6") for player in players))
        await until(lambda: all(len(player.channel.messages) == 2 for player in players))
    assert discord.limits.refusals == 0


async def test_an_edit_that_a_later_one_replaces_is_dropped(world):
    await battles.accepted(world)
    world.break_sends(world.channel, status=503, times=1)
    await world.alice.type("roll", dice="2d6")  # Which holds up the channel.
    await world.alice.fill("Give the fleet", **battles.BRITISH)
    await world.bob.fill("Give the fleet", **battles.FRENCH)
    await world.alice.press("Melee")
    before = len(world.env.http_requests)
    await world.wait(seconds=2)

    assert [r.method for r in world.env.http_requests[before:]].count("PATCH") == 1
    assert "**Alice** is ready" in world.post_with("Naval battle").text


def test_a_lane_of_edits_waits_for_the_others_until_it_is_given_something_new():
    lanes, order = Lanes(at_once=1), []
    for lane in ("edits", "hurried", "report", "question"):
        lanes.wake(lane)
    for _each in range(2):
        lanes.put_off(lane := lanes.begin_turn())
        assert lanes.begin_turn() is None
        lanes.end_turn(lane)
    lanes.wake("hurried")
    while lane := lanes.begin_turn():
        order.append(lane)
        lanes.end_turn(lane)

    assert order == ["report", "question", "hurried", "edits"]
