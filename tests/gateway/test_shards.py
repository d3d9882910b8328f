"""Three shards, with the game's server on the last."""

from unittest import mock

import pytest

from bot.sandbox.simulator import Server
from tests.harness import battles, desk
from tests.harness.world import new_world

DMS, UNUSED, HOME = range(3)


@pytest.fixture
async def world(tmp_path):
    async with new_world(tmp_path, shard_count=3) as made:
        yield made


@pytest.fixture
async def server(world):
    guild = world.env.create_guild("Far away", shard_id=HOME)
    with mock.patch.object(world.env, "create_guild", return_value=guild):
        made = Server(world.env)
    await world.env.settle()
    return made


async def drop(world, shard_id):
    with world.env._bot_scope():
        await world.env.bot.get_shard(shard_id).disconnect()
    await world.env.settle()


async def reconnect(world, shard_id):
    with world.env._bot_scope():
        await world.env.bot.get_shard(shard_id).reconnect()
    await world.env.settle()


def purge_clocks(world):
    return world.sql("SELECT id FROM servers WHERE removed_at IS NOT NULL")


async def test_a_click_in_a_dm_plays_in_a_server_of_another_shard(world, server):
    await battles.mustered(server)
    await drop(world, HOME)
    await server.alice.press("Melee", server.alice.dms[-1])
    await server.bob.press("Evade", server.bob.dms[-1])
    assert "**Britain** picked **Melee**" in server.posts[-1].text


async def test_time_is_given_back_until_the_last_shard_is_up(world, server):
    await desk.founded(server)
    await desk.at_the_chits(server)
    await server.carol.type("game pace", amount=10, unit="hours")
    [(due,)] = world.sql("SELECT wake_at FROM games")
    await drop(world, DMS)
    await drop(world, HOME)
    await world.wait(days=1)
    await reconnect(world, HOME)
    await world.wait(days=2)
    await reconnect(world, DMS)
    assert world.sql("SELECT wake_at FROM games") == [(due + 3 * 86400,)]


async def test_the_servers_of_a_shard_that_is_still_loading_are_not_taken_for_gone(world, server):
    await desk.founded(server)
    await drop(world, HOME)
    await world.gateway_event("shard_connect", HOME)
    await world.remove_bot_from(server)  # As discord.py's cache stands before they arrive.
    await drop(world, UNUSED)
    await reconnect(world, UNUSED)
    assert not purge_clocks(world)
    await world.gateway_event("shard_ready", HOME)
    assert purge_clocks(world) == [(server.guild.id,)]


async def test_a_server_that_takes_the_bot_back_during_an_outage_keeps_its_games(world, server):
    await desk.founded(server)
    await world.remove_bot_from(server)
    await world.wait(days=29)
    await drop(world, HOME)
    await world.wait(days=2)
    await reconnect(world, HOME)
    assert world.sql("SELECT kind FROM games") == [("naval",)]
    assert not purge_clocks(world)


async def test_a_shard_that_drops_while_loading_is_not_up(world):
    for event in ("shard_connect", "shard_disconnect", "shard_ready"):
        await world.gateway_event(event, HOME)
    assert not world.env.bot.reachable
    await world.gateway_event("shard_resumed", HOME)
    assert world.env.bot.reachable
