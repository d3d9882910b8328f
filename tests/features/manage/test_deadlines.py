import pytest

from rules.dice.source import Stream
from tests.harness import battles, desk


@pytest.fixture(autouse=True)
async def bob_is_late(world):
    await desk.founded(world)
    await desk.at_the_chits(world)
    await world.alice.press("Melee")


def reminders(player):
    """How many were sent. One that is edited later no longer says that it is a reminder."""
    path = f"/channels/{player.user.dm_channel.id}/messages"
    sent = (r for r in player.env.http_requests if (r.method, r.path) == ("POST", path))
    return sum("A reminder" in str(request.json) for request in sent)


def is_overdue(world):
    return any("deadline has passed for France (Bob)" in dm.text for dm in world.carol.dms)


async def test_with_no_pace_nothing_happens(world):
    await world.wait(days=400)
    assert (reminders(world.bob), is_overdue(world)) == (0, False)


async def test_the_late_player_is_reminded_and_the_umpire_told_once(world):
    await world.carol.type("game pace", amount=20, unit="minutes")
    await world.wait(minutes=14)
    assert reminders(world.bob) == 0
    await world.wait(minutes=1)
    assert (reminders(world.alice), reminders(world.bob), is_overdue(world)) == (0, 1, False)
    await world.wait(minutes=5)
    await world.wait(days=1)
    assert (reminders(world.bob), len(world.carol.dms), is_overdue(world)) == (2, 1, True)
    assert "Overdue" in world.post_with("Open my prompt").text
    await world.bob.press("Evade")
    assert "Chits and forces" in world.last_post


async def test_a_secret_default_is_drawn_with_the_hidden_dice(world):
    await world.carol.type("game pace", amount=1, at_deadline="default")
    world.load_dice(4, stream=Stream.HIDDEN)
    await world.wait(days=1)
    assert "did not answer, and gets the default" in world.said
    assert "**France** picked **Doubling**" in world.last_post


async def test_a_question_with_no_default_goes_to_the_umpire(world):
    await world.bob.press("Evade")
    await world.carol.type("game pace", amount=1, at_deadline="default")
    await battles.accepted(world)
    await world.alice.fill("Give the fleet", **battles.BRITISH)
    await world.wait(days=1)
    assert is_overdue(world)


async def test_the_umpire_can_extend(world):
    await world.carol.type("game pace", amount=1, at_deadline="default")
    await world.carol.type("game extend", amount=3, unit="hours")
    await world.wait(hours=26)
    assert world.game().running
    await world.wait(hours=1)
    assert not world.game().running


async def test_the_umpire_answers_for_the_absentee_on_the_record(world):
    carol = world.carol
    await carol.type("game pace", amount=1)
    await world.wait(days=1)
    await carol.press(
        "Lozenge", await carol.press("Answer for them", await carol.press("Deal with it"))
    )
    assert "has looked at the secret questions" in world.said
    assert "**Carol** answers for France (Bob)" in world.said
    assert "**France** picked **Lozenge**" in world.last_post


async def test_the_umpire_can_take_the_default_unseen(world):
    await world.carol.press("Take the default", await world.carol.type("game answer"))
    assert "Chits and forces" in world.last_post
    assert "has looked" not in world.said


@pytest.mark.parametrize("how", ["stopped", "killed", "disconnected", "paused"])
@pytest.mark.slow
async def test_time_in_which_nobody_could_answer_is_given_back(world, how):
    await world.carol.type("game pace", amount=10, unit="hours")
    await world.wait(hours=4)
    if how == "paused":
        await world.carol.type("game pause")
        await world.restart(days=1)
        await world.wait(days=2)
        await world.carol.type("game resume")
    elif how == "disconnected":
        await world.gateway_event("shard_disconnect", 0)
        await world.wait(days=3)
        await world.gateway_event("shard_resumed", 0)
    else:
        await world.restart(days=3, cleanly=how == "stopped")
    due = int(world.clock.time.timestamp()) + 6 * 3600
    assert f"<t:{due}:R>" in world.post_with("Call off").text
    await world.wait(hours=5, minutes=59)
    assert not is_overdue(world)
    await world.wait(minutes=1)
    assert is_overdue(world)
