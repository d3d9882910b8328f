"""How an interaction is answered, and what Discord's clients do that a simulator does not."""

import asyncio
from datetime import timedelta
from unittest import mock

import discord
import pytest

from bot.engine import Games
from bot.errors import Refused
from bot.gateway import call, reply
from bot.message import plain
from bot.sandbox.simulator import reply_to
from tests.harness import battles, board, desk


def trips(world, result):
    token = result._interaction.token
    return [r for r in world.env.http_requests if token in r.path]


async def test_quick_work_is_answered_in_one_trip_and_in_private(world):
    await battles.mustered(world)
    for result in (
        await world.alice.click("Melee", world.alice.dms[-1]),
        await world.bob.click("Open my prompt"),
        await world.bob.member.slash(world.channel, "todo"),
    ):
        assert len(trips(world, result)) == 1
        message = reply_to(result).message
        assert message.flags.ephemeral or not message.guild


async def test_slow_work_is_deferred_in_private(world):
    mine = Games.mine

    async def slowly(games):
        world.clock.time += timedelta(seconds=1)
        world.clock.ring_next()
        await asyncio.sleep(0)
        return await mine(games)

    with mock.patch.object(Games, "mine", slowly):
        result = await world.bob.member.slash(world.channel, "todo")
    assert [r.method for r in trips(world, result)] == ["POST", "PATCH"]
    assert result.ephemeral
    assert "You owe nothing" in reply_to(result).text


def taking_long(world, method):
    """Have a method of `Games` pass the time after which its user is told to wait."""
    real = getattr(Games, method)

    async def slowly(*arguments, **named):
        world.clock.time += reply.LONG
        while world.clock.ring_next():
            pass
        return await real(*arguments, **named)

    return mock.patch.object(Games, method, slowly)


async def test_a_long_command_says_so_until_its_reply_comes(world):
    with taking_long(world, "mine"):
        result = await world.bob.member.slash(world.channel, "todo")
    _deferral, notice, _answer = trips(world, result)
    assert "working on it" in str(notice.json)
    assert result.ephemeral
    assert "You owe nothing" in reply_to(result).text


async def test_long_work_that_is_refused_leaves_its_panel_and_takes_its_notice_away(world):
    panel = await world.alice.press("Erase my data", await world.alice.type("privacy"))
    with (
        mock.patch.object(Games, "erase_me", side_effect=Refused("Not now")),
        taking_long(world, "erase_me"),
    ):
        result = await world.alice.click("Erase for good", panel)
    _deferral, notice, refusal, removal = trips(world, result)
    assert "working on it" in str(notice.json)
    assert "Not now" in str(refusal.json)
    assert [each.method for each in (notice, refusal, removal)] == ["POST", "POST", "DELETE"]
    assert not any("working on it" in seen.text for seen in world.alice.screen)
    with taking_long(world, "erase_me"):
        await world.alice.click("Erase for good", panel)
    [shown] = [seen for seen in world.alice.screen if seen.message.id == panel.message.id]
    assert "You are erased" in shown.text


async def test_a_whole_battle_can_be_played_behind_a_backlog(world, monkeypatch):
    monkeypatch.setattr(call, "BACKLOG", 0)
    await battles.mustered(world)
    refused = await world.carol.press("Open my prompt")
    await battles.chits_picked(world)

    assert refused.message.flags.ephemeral
    assert "Chits and forces" in world.last_post
    callbacks = (r for r in world.env.http_requests if r.path.endswith("/callback"))
    assert {r.json["type"] for r in callbacks} == {5, 6, 9}


@pytest.mark.parametrize("backlog", [0, 100])
async def test_a_menu_whose_pick_is_refused_is_reset(world, monkeypatch, backlog):
    monkeypatch.setattr(call, "BACKLOG", backlog)
    await board.begun(world)
    panel = await world.alice.press("Attack, centre")
    await world.bob.press("Concede", await world.bob.type("game concede"))
    result = await world.alice.select(panel, panel.options[0])

    assert result.response.id == panel.message.id
    assert reply_to(result).message.flags.ephemeral
    assert (
        "Attack, centre"
        in next(
            s for s in world.alice.screen + world.alice.dms if s.message.id == panel.message.id
        ).text
    )


async def test_a_form_has_a_new_id_each_time_it_opens(world):
    await battles.accepted(world)
    first, second = [await world.alice.click("Give the fleet") for _each in range(2)]

    assert first.modal["custom_id"] != second.modal["custom_id"]
    assert "Recorded" in (await world.alice.submit(first, **battles.BRITISH)).text


async def test_every_name_that_autocomplete_offers_for_a_kind_is_understood(world):
    offered = await world.carol.member.autocomplete(world.channel, "game create", "kind", "")
    assert len(offered) > 3
    for choice in offered:
        reply = await world.carol.type("game create", kind=choice["name"], name="A", sides="B, C")
        assert "I don" not in reply.text, choice


async def test_the_name_that_autocomplete_offers_for_a_game_finds_it(world):
    await desk.founded(world)
    [choice] = await world.carol.member.autocomplete(world.channel, "game status", "game", "")
    receive = call.Host.receive

    def with_name(host, interaction):
        interaction.data["options"][0]["options"][0]["value"] = choice["name"]
        return receive(host, interaction)

    with mock.patch.object(call.Host, "receive", with_name):
        assert "1805" in (await world.carol.type("game status", game=2)).text


@pytest.mark.parametrize(
    ("kind", "is_in", "locked", "answer"),
    [
        (discord.ChannelType.private_thread, False, False, "Mention me"),
        (discord.ChannelType.private_thread, True, False, None),
        (discord.ChannelType.public_thread, True, True, "Unlock it"),
    ],
)
async def test_no_game_begins_in_a_thread_that_the_bot_cannot_post_in(
    world, kind, is_in, locked, answer
):
    backend = world.env.backend
    thread = backend.create_thread(
        world.channel.id, "Secret", world.alice.id, type=kind.value, broadcast=False
    )
    thread.thread_metadata.locked = locked
    if is_in:
        thread.thread_members[backend.bot_user.id] = backend.now_iso()
        backend.announce_thread_create(thread)
    await world.env.settle()
    there = world.moved(world.alice, next(t for t in world.channel.threads if t.id == thread.id))
    granted = discord.Permissions(
        view_channel=True, send_messages_in_threads=True, attach_files=True
    )
    with mock.patch.object(discord.Interaction, "app_permissions", granted):
        reply = await there.type("naval battle", opponent=world.bob)

    assert bool(world.sql("SELECT id FROM games")) == (answer is None)
    assert answer is None or answer in reply.text


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("12. Regiment", "12\\. Regiment"),
        ("discord.gg/club", "discord\u200b.gg/club"),
        ("Discord.com/invite/club", "Discord\u200b.com/invite/club"),
        ("\u202eecnarF\u2066 1", "ecnarF 1"),
        ("\u200f# Big", "\\# Big"),
    ],
)
def test_text_stays_text(typed, shown):
    assert plain(typed) == shown


async def test_what_cannot_be_stored_is_dropped_from_options_and_forms(world):
    await world.carol.type("game create", kind="naval", name="18\x0005\ud83d", sides="A, B")
    assert world.game().name == "1805"
    await world.carol.press("End the game", await world.carol.type("game end"))
    await battles.accepted(world)
    fleet = battles.BRITISH | {"admiral": "Nel\x00son\udc00"}
    assert "Nelson" in (await world.alice.fill("Give the fleet", **fleet)).text
