from functools import partial

import pytest

from tests.harness import duel
from tests.harness.duel import DUEL, Duel, Score
from tests.harness.world import new_world


@pytest.fixture
async def world(tmp_path):
    async with new_world(tmp_path, features=[DUEL]) as world:
        await world.alice.type("quarrel", other=world.bob)
        yield world


async def begin(world, ground="dawn"):
    return await world.alice.type("duel", game=str(world.game().id), ground=ground)


async def stake(player, points, ground="dawn"):
    prompt = next(dm for dm in reversed(player.dms) if ground in dm.text)
    return await player.press(str(points), prompt)


async def bout(world, ground="dawn"):
    await stake(world.alice, 1, ground)
    await stake(world.bob, 2, ground)


def thrusts(world):
    return [post.text.splitlines()[0] for post in world.posts if "After bout" in post.text]


async def test_a_restart_at_every_wait_repeats_no_roll_and_no_report(world):
    world.load_dice(6, 5, 4)
    await begin(world)
    for _ in range(3):
        await world.restart()
        await stake(world.alice, 1)
        await world.restart()
        await stake(world.bob, 2)
    assert thrusts(world) == ["After bout 1: 9", "After bout 2: 17", "After bout 3: 24"]
    assert world.sql("SELECT number FROM links") == [(1,), (2,), (3,)]
    assert world.game().state == Score(24)


async def test_overlapping_procedures_keep_each_others_work(world):
    world.load_dice(1, 6, 1, 6, 1, 6)
    await begin(world, "dawn")
    await begin(world, "dusk")
    for _ in range(3):
        await bout(world, "dawn")
        await bout(world, "dusk")
    assert world.game().state == Score(3 * 4 + 3 * 9)


async def test_what_a_procedure_uses_is_locked_until_it_ends(world):
    await begin(world)
    assert "still in play" in (await begin(world)).text
    for _ in range(3):
        await bout(world)
    assert (await begin(world)).text == "En garde."


@pytest.mark.parametrize("worth", [lambda *_: 99, lambda *_: 1 / 0])
async def test_a_replay_that_strays_stops_and_keeps_the_answers(world, monkeypatch, worth):
    await begin(world)
    await bout(world)
    monkeypatch.setattr(Duel, "worth", worth)
    await bout(world)
    assert "replaying" in world.expect_error()
    assert "I will not guess" in world.last_post
    [running] = world.game().running
    assert [prompt.answer for prompt in running.wait.prompts] == [1, 2]
    assert len(thrusts(world)) == len(world.sql("SELECT * FROM links")) == 1


async def test_a_failure_after_the_dice_commits_nothing(world, monkeypatch):
    await begin(world)
    await stake(world.alice, 1)
    before = world.stored()
    with monkeypatch.context() as patch:
        patch.setattr(Duel, "worth", lambda self, stakes, die: {}[f"secret {stakes}"])
        apology = await stake(world.bob, 2)
    logged = world.expect_error()
    assert apology.message.flags.ephemeral
    assert apology.text.split("`")[1] in logged
    assert "side:1" not in logged
    assert world.stored() == before
    await stake(world.bob, 2)
    assert len(thrusts(world)) == 1


async def test_two_answers_at_once_both_count(world):
    await begin(world)
    replies = await world.at_once(world.alice.click("1"), world.bob.click("3"))
    assert all("Recorded" in reply.text for reply in replies)
    assert len(thrusts(world)) == 1


async def test_a_double_click_counts_once(world):
    await begin(world)
    await stake(world.alice, 1)
    prompt = world.bob.dms[-1]
    replies = await world.at_once(world.bob.click("2", prompt), world.bob.click("2", prompt))
    assert sum("That question is closed" in reply.text for reply in replies) == 1
    assert len(thrusts(world)) == 1
    assert len(world.game().running[0].wait.owed) == 2


async def test_a_question_that_has_gained_a_field_stops_nothing(world, monkeypatch):
    """Stored with the field's default, it is asked again with a real value."""
    await begin(world)
    monkeypatch.setattr(duel, "Stake", partial(duel.Stake, hint="Stake high."))
    await bout(world)

    assert len(thrusts(world)) == 1
    assert not world.game().running[0].stuck


async def test_a_question_whose_choices_have_moved_stops_the_replay(world, monkeypatch):
    await begin(world)
    monkeypatch.setattr(duel, "Stake", partial(duel.Stake, most=4))
    await bout(world)

    assert "replaying" in world.expect_error()
    assert thrusts(world) == []


@pytest.mark.parametrize(("points", "is_asked"), [(2, False), (9, True)])
async def test_a_standing_answer_is_checked_like_any_other(world, points, is_asked):
    async with world.env.bot.engine.act(world.game().id) as action:
        action.game.standing = dict.fromkeys(("side:1", "side:2"), duel.Always(points))
    await begin(world)

    assert bool(world.game().running) is is_asked
    assert world.said.count("After bout") == (0 if is_asked else 3)
