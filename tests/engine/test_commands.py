"""Every private edit is checked and logged by one function."""

import pytest

from tests.harness import board, campaign, desk, orders


async def edits_seen_by(player):
    log = await player.type("game log")
    if "Show private edits" not in log.buttons:
        return []
    text = (await player.press("Show private edits", log)).text
    return [line.partition(" [")[0] for line in text.splitlines() if line.startswith("✏️")]


@pytest.mark.slow
async def test_a_marker_is_logged_for_its_owner_alone(world):
    await orders.at_turn_one(world, units=5)
    posts = len(world.posts)
    await orders.typed(world.alice, "guns fire")

    assert (await edits_seen_by(world.alice))[0] == "✏️ **Alice**: Markers: Fire (1)"
    assert not any("Alice" in line for line in await edits_seen_by(world.bob))
    assert await edits_seen_by(world.dave) == []
    assert len(world.posts) == posts
    assert "✏️" not in (await world.alice.type("game log")).text


async def test_a_substitute_reads_the_edits_of_his_seat(world):
    await campaign.started(world)
    await campaign.form(world.alice, "5S")
    await world.carol.type("game replace", player="Alice", substitute=world.uma)
    await world.uma.press("Accept")

    assert await edits_seen_by(world.uma) == ["✏️ **Alice**: Britain · Form a fleet · 5S · Cadiz"]
    assert await edits_seen_by(world.alice) == []


@pytest.mark.slow
async def test_standing_instructions_are_logged_and_can_be_changed_in_a_pause(world):
    await board.begun(world)
    await world.uma.type("game pause")
    await world.bob.choose(await world.bob.type("ccn standing"), "Battle back: never")

    assert "Battle back: never" in (await edits_seen_by(world.bob))[0]
    assert await edits_seen_by(world.alice) == []


async def test_a_public_export_holds_no_edit_and_a_full_one_holds_them_all(world):
    await campaign.started(world)
    await campaign.form(world.alice, "5S")

    assert b"campaign.FormFleet" not in world.download(await world.bob.type("game export"))
    await desk.end(world)
    assert b"campaign.FormFleet" in world.download(await world.bob.type("game export"))
