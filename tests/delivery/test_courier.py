from unittest import mock

import pytest

from bot.delivery.poster import Poster
from bot.engine.engine import Engine
from bot.engine.jobs.erasure import erase
from bot.store import outbox
from tests.harness import battles, board


@pytest.mark.parametrize("code", [50007, 50278])
async def test_with_dms_closed_the_player_is_told_and_plays_from_the_channel(world, code):
    alice, bob = world.alice, world.bob
    world.close_dms(bob, code)
    await battles.accepted(world)
    assert "I could not send you a DM" in world.last_post
    assert world.pinged(world.posts[-1]) == {bob.id}
    await alice.fill("Give the fleet", **battles.BRITISH)
    await bob.fill("Give the fleet", await bob.press("Open my prompt"), **battles.FRENCH)
    prompt = await bob.press("Open my prompt")
    assert prompt.message.flags.ephemeral
    await bob.press("Evade", prompt)
    await alice.press("Evade")
    assert "Evaded" in world.last_post
    assert not bob.dms


async def test_a_passing_failure_is_retried_in_order(world):
    world.break_sends(world.channel, status=503, times=2)
    await world.alice.type("naval battle", opponent=world.bob)
    await world.wait(seconds=2)
    assert not world.posts
    await world.wait(seconds=10)
    assert ["sealed" in post.text for post in world.posts] == [True, False]
    posts = (r for r in world.env.http_requests if r.method == "POST")
    nonces = [r.json["nonce"] for r in posts if r.path.endswith("/messages")]
    assert nonces[0] == nonces[1] == nonces[2] != nonces[3]


async def test_a_report_owed_at_a_restart_is_sent_after_it(world):
    await battles.mustered(world)
    world.break_sends(world.channel, status=503)
    await battles.chits_picked(world)
    assert "Chits and forces" not in world.said
    world.mend()
    await world.restart()
    assert world.said.count("Chits and forces") == 1


@pytest.mark.slow
async def test_a_turn_closed_just_before_a_crash_is_not_posted_again(world):
    await board.begun(world)
    panel = await world.alice.press("Attack, centre")
    with mock.patch.object(outbox, "remove", side_effect=OSError):
        await board.end_turn(world.alice, panel)
    for _lane in ("the channel", "Bob's DMs"):
        world.expect_error()
    await world.restart(cleanly=False)
    assert [world.said.count(f"### Turn {number}:") for number in (1, 2)] == [1, 1]


async def test_a_permanent_refusal_frees_the_queue_and_is_not_retried(world):
    world.break_sends(world.channel, status=403, code=50013, times=1)
    await world.alice.type("naval battle", opponent=world.bob)
    await world.wait(hours=1)
    assert [post.buttons for post in world.posts] == [["Accept", "Decline", "Withdraw"]]
    assert world.sql("SELECT cause, attempts FROM outbox") == [("No (50013)", 1)]


async def test_a_report_that_the_channel_refuses_goes_to_the_players(world):
    await battles.mustered(world)
    world.break_sends(world.channel, status=403, code=50013)
    await battles.chits_picked(world)
    for player in (world.alice, world.bob):
        assert "was not delivered: No (50013)" in player.dms[-2].text
        assert "Chits and forces" in player.dms[-1].text


async def test_a_token_that_is_reset_loses_nothing(world):
    await battles.mustered(world)
    world.break_sends(world.channel, status=401)
    await battles.chits_picked(world)
    world.mend()
    await world.restart()
    assert "Chits and forces" in world.last_post


async def test_a_stuck_channel_holds_up_no_other(world):
    world.break_sends(world.channel, status=503)
    await world.alice.type("naval battle", opponent=world.bob)
    other = await world.other_server()
    await battles.fought(other)
    assert "Chits and forces" in other.posts[-1].text


async def test_a_deleted_card_is_posted_again(world):
    await battles.mustered(world)
    await world.delete(world.post_with("Open my prompt"))
    await world.alice.press("Melee")
    assert "**Alice** is ready" in world.post_with("Open my prompt").text


async def test_a_card_in_an_archived_thread_is_posted_again(world):
    await battles.mustered(world)
    world.break_sends(world.channel, status=400, code=50083, times=1, method="PATCH")
    await world.alice.press("Melee")
    assert "**Alice** is ready" in world.last_post


async def test_a_dm_that_discord_finds_fault_with_is_not_taken_for_closed_dms(world):
    world.break_sends(world.bob.user.dm_channel, status=400, code=50035)
    await battles.accepted(world)
    assert "code 50035" in world.expect_error()
    assert world.sql("SELECT cause FROM outbox WHERE failed") == [("No (50035)",)]
    assert "Give the fleet" in (await world.bob.press("Open my prompt")).buttons


@pytest.mark.parametrize("step", [(Engine, "read"), (Poster, "post")])
async def test_a_letter_whose_game_is_deleted_on_the_way_is_no_error(world, step):
    world.break_sends(world.channel, status=503)
    world.break_sends(world.alice.user.dm_channel, status=503)
    await world.alice.type("naval solo")
    world.mend()
    go_on = getattr(*step)

    async def erasing_first(*arguments):
        await erase(world.env.bot.engine, world.alice.id)
        return await go_on(*arguments)

    with mock.patch.object(*step, erasing_first):
        await world.wait(seconds=2)
    assert world.sql("SELECT * FROM games") == world.sql("SELECT * FROM outbox") == []
