"""What reaches a phone's lock screen."""

from unittest import mock

import pytest

from bot.delivery.poster import Poster
from bot.sandbox.simulator import Player
from bot.store import outbox, prompt_dms
from tests.harness import battles, desk


def lines_to(world, channel):
    """The text that each new message came with. It is all that a phone shows."""
    path = f"/channels/{channel.id}/messages"
    posts = (r for r in world.env.http_requests if (r.method, r.path) == ("POST", path))
    return [visible(post.json.get("content")) for post in posts]


def visible(line):
    return line and line.rstrip("\N{ZERO WIDTH SPACE}\N{ZERO WIDTH NON-JOINER}")


async def test_a_question_a_reminder_and_a_report_each_come_with_a_line(world):
    await desk.founded(world)
    await world.carol.type("game pace", amount=1, unit="days")
    await desk.at_the_chits(world)
    await world.wait(hours=20)
    await battles.chits_picked(world)

    assert lines_to(world, world.bob.user.dm_channel)[-2:] == [
        "It is for you to pick a chit · Game 1 · 1805",
        "A reminder to pick a chit · Game 1 · 1805",
    ]
    both = f"<@{world.alice.id}> <@{world.bob.id}>"
    assert f"{both} There is news for you · Game 1 · 1805" in lines_to(world, world.channel)
    assert not [seen for seen in world.posts + world.bob.dms if seen.message.content]


async def test_a_message_that_alerts_nobody_takes_one_request(world):
    await world.alice.type("roll", dice="2d6")
    assert lines_to(world, world.channel) == [None, None]
    assert not [r for r in world.env.http_requests if r.method == "PATCH"]


@pytest.mark.parametrize("stopped_at", [(Poster, "complete"), (outbox, "remove")])
async def test_an_alert_cut_short_by_a_crash_comes_once_and_whole(world, stopped_at):
    await battles.mustered(world)
    await world.alice.press("Melee")
    before = len(lines_to(world, world.channel))
    with mock.patch.object(*stopped_at, side_effect=OSError):
        await world.bob.press("Melee")
    world.expect_errors()
    await world.restart(cleanly=False, hours=1)

    assert len([line for line in lines_to(world, world.channel)[before:] if line]) == 1
    assert world.said.count("Chits and forces") == 1
    assert not [seen for seen in world.posts if seen.message.content]


async def test_a_line_whose_question_has_closed_meanwhile_is_removed(world):
    await world.alice.type("naval battle", opponent=world.bob)
    world.break_sends(world.bob.user.dm_channel, status=503, method="PATCH")
    await world.bob.press("Accept")
    assert [visible(dm.message.content) for dm in world.bob.dms] == [
        "It is for you to give a fleet · Game 1"
    ]
    await world.alice.fill("Give the fleet", **battles.BRITISH)
    await world.bob.fill(
        "Give the fleet", await world.bob.press("Open my prompt"), **battles.FRENCH
    )
    world.mend()
    await world.wait(seconds=2)

    assert ["Melee" in dm.buttons for dm in world.bob.dms] == [True]


async def test_a_line_is_not_taken_for_another_games_that_reads_the_same(world):
    other = await world.other_server()
    bob = Player(world.env, other.guild.add_member(world.bob.user), other.channel)
    await world.alice.type("naval battle", opponent=world.bob)
    await other.alice.type("naval battle", opponent=bob)
    world.break_sends(bob.user.dm_channel, status=503, times=1)
    await world.bob.press("Accept", world.posts[-1])
    await world.wait(seconds=1)
    world.break_sends(bob.user.dm_channel, status=503, times=1, method="PATCH")
    await bob.press("Accept", other.posts[-1])
    for _retry in ("the first game's post", "the second's edit"):
        await world.wait(seconds=1)

    assert ["Give the fleet" in dm.buttons for dm in bob.dms] == [True, True]


async def test_a_question_answered_just_before_a_crash_is_not_asked_again(world):
    await battles.accepted(world)
    await world.alice.fill("Give the fleet", **battles.BRITISH)
    with mock.patch.object(prompt_dms, "remember", side_effect=OSError):
        await world.bob.fill("Give the fleet", **battles.FRENCH)
    await world.alice.press("Melee")
    before = lines_to(world, world.alice.user.dm_channel)
    await world.restart(cleanly=False, hours=1)

    assert lines_to(world, world.alice.user.dm_channel) == before
    assert not world.sql("SELECT * FROM outbox")


async def test_a_reply_keeps_the_mark_of_the_dm_that_it_replaces(world):
    """He may click it while the bot, just restarted, is looking for it."""
    await battles.mustered(world)
    prompt = world.alice.dms[-1]
    reply = await world.alice.press("Melee", prompt)

    assert reply.message.components[0].id == prompt.message.components[0].id > 1000
