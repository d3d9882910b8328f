from datetime import timedelta

import pytest

from bot.gateway.rate_limit import MAX_PEOPLE, RateLimit
from tests.harness import battles
from tests.harness.doubles import ManualClock
from tests.harness.world import new_world

LIMIT = 5


@pytest.fixture
async def world(tmp_path):
    async with new_world(tmp_path, rate_limit=LIMIT) as made:
        yield made


async def use_up(player):
    for _ in range(LIMIT):
        assert "limit" not in (await player.type("roll", dice="d6")).text


async def test_one_too_many_is_told_privately_when_to_try_again(world):
    again = int(world.clock.time.timestamp()) + 60
    await use_up(world.alice)
    await world.wait(seconds=59)
    before = world.stored()
    refusal = await world.alice.type("roll", dice="d6")
    assert refusal.message.flags.ephemeral
    assert f"Try again <t:{again}:R>" in refusal.text
    assert world.stored() == before
    await use_up(world.bob)
    await world.wait(seconds=1)
    await use_up(world.alice)


@pytest.mark.parametrize(
    ("stage", "button"), [(battles.accepted, "Give the fleet"), (battles.mustered, "Melee")]
)
async def test_a_refused_click_leaves_its_prompt_for_later(world, stage, button):
    await stage(world)
    await world.wait(minutes=1)
    await use_up(world.alice)
    prompt, before = world.alice.dms[-1], world.stored()
    assert "Try again" in (await world.alice.press(button, prompt)).text
    assert world.stored() == before
    assert prompt.text in [seen.text for seen in world.alice.dms]


async def test_autocomplete_is_neither_counted_nor_refused(world):
    async def suggestions():
        return await world.alice.member.autocomplete(world.channel, "ccn melee", "attacker", "cui")

    assert await suggestions()
    await use_up(world.alice)
    assert await suggestions()


def test_it_remembers_only_so_many_people_and_only_for_a_minute():
    clock = ManualClock()
    limit = RateLimit(clock, LIMIT)
    for user_id in range(MAX_PEOPLE + 10):
        limit.count(user_id)
    assert len(limit) == MAX_PEOPLE
    clock.time += timedelta(minutes=1)
    limit.count(1)
    assert len(limit) == 1
