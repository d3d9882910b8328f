"""No mix of moves, rulings and upsets loses work, leaks a secret or strands a game."""

import pytest

from tests.harness.world import new_world
from tests.stateful.kinds import KINDS
from tests.stateful.walk import Walk


async def walk(folder, kind, seed, steps):
    async with new_world(folder, seed=seed) as world:
        await Walk(world, KINDS[kind], seed).take(steps)


# The last two stop a battle that has been reported, and change a deadline that a DM shows.
@pytest.mark.parametrize(
    ("seed", "kind"), [*((0, kind) for kind in KINDS), (11, "campaign"), (6, "series")]
)
@pytest.mark.slow
async def test_a_short_walk(tmp_path, kind, seed):
    await walk(tmp_path, kind, seed, 25)


@pytest.mark.long
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(100, 104))
async def test_a_long_walk(tmp_path, kind, seed):
    await walk(tmp_path, kind, seed, 120)
