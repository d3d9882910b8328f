"""Each stated limit, made small."""

from dataclasses import replace

import pytest

from bot import limits
from scripts.benchmarks import uploads
from tests.harness import desk
from tests.harness.orders import army_of, drafted, mustered


@pytest.fixture
def lower(monkeypatch):
    def set_to(module, name, most):
        monkeypatch.setattr(
            f"bot.engine.{module}.{name}", replace(getattr(limits, name), most=most)
        )

    return set_to


async def create(player):
    return (await player.type("game create", kind="naval", name="A", sides="B, C")).text


async def test_a_server_has_so_many_open_games_and_can_still_roll(world, lower):
    lower("engine", "SERVER_GAMES", 1)
    await create(world.carol)
    assert "limit of 1 open games" in await create(world.dave)
    assert "⚠️" not in (await world.dave.type("roll", dice="d6")).text
    assert "⚠️" not in await create((await world.other_server()).dave)
    await world.carol.press("End the game", await world.carol.type("game end"))
    assert "⚠️" not in await create(world.dave)


async def test_a_person_has_so_many_open_games_and_invitations_do_not_count(world, lower):
    lower("engine", "PERSON_GAMES", 1)
    await world.alice.type("naval battle", opponent=world.bob)
    assert "limit of 1 open games for one person" in await create(world.alice)
    assert "⚠️" not in await create(world.bob)


@pytest.mark.parametrize(
    ("name", "refusal"),
    [("SERVER_PICTURES", "0 MiB of pictures"), ("SIDE_PICTURES", "side's 0 KiB")],
)
async def test_a_map_past_a_limit_is_refused_and_its_order_is_kept(world, lower, name, refusal):
    lower("access.editing", name, 0)
    await mustered(world)
    sketch = uploads.picture("PNG", (9, 9))
    draft = await drafted(world.alice, "1/27", "Defend", position="the ford", map=sketch)
    assert refusal in (await world.alice.press("Give the order", draft)).text
    assert not world.sql("SELECT name FROM pictures")
    draft = await world.alice.press("Remove the map", draft)
    assert "⚠️" not in (await world.alice.press("Give the order", draft)).text


@pytest.mark.parametrize(
    ("name", "refusal"), [("PERSON_DRAFTS", "0 unfinished"), ("PERSON_DRAFTS_SIZE", "0 MiB")]
)
async def test_a_draft_past_a_limit_is_refused_and_not_stored(world, lower, name, refusal):
    lower("access.drafts", name, 0)
    await desk.founded(world, "orders", "France, Britain")
    assert refusal in (await world.alice.type("orders army", file=army_of(5))).text
    assert not world.sql("SELECT token FROM drafts")
