"""A naval turn through the bot."""

import pytest

from rules.campaign.books.navy import Marker
from tests.harness import campaign, desk, month
from tests.harness.world import new_world


async def at_war(world, british="10S"):
    """Britain, in Portsmouth, is at war with France, in Brest, and has the first naval turn."""
    await campaign.started(world)
    await campaign.form(world.alice, british, "Portsmouth")
    await campaign.form(world.bob, "24S", "Brest")
    await world.carol.press("Run the sequence")
    await world.alice.fill("Declare war", targets="france")
    await month.skip_to(world, "naval")
    await month.skip(world.carol)


def place(world, key):
    return world.game().state.fleet(Marker.of(key)).place


async def sail(player, moves, button="Sail and finish"):
    return await player.press(button, await player.fill("Move", moves=moves))


@pytest.mark.slow
async def test_a_slip_gets_a_question_and_moves_are_previewed_and_posted_once(world):
    await at_war(world)
    before = world.stored()
    refused = await world.alice.fill("Move", moves="2 Channel")
    assert "Britain 2 is not one of your fleets" in refused.text
    asked = await world.alice.fill("Correct it", refused, moves="1 *Channel* > off Brst")
    preview = await world.alice.press("off Brest", asked)
    line = r"**Britain 1** · Portsmouth → \*Channel\* → off Brest"
    assert line in preview.text
    assert world.stored() == before
    await world.restart()
    await world.alice.press("Sail", preview)
    await world.bob.press("Pass for the whole phase")
    assert (world.said.count(line), place(world, "britain/1")) == (1, "off Brest")
    assert "It is now for you to move" in (await sail(world.alice, "1 Iroise", "Sail")).text
    await sail(world.alice, "1 Biscay")
    assert place(world, "britain/1") == "Biscay"
    assert "Naval turn: France" in world.last_post


@pytest.mark.slow
async def test_an_interception_is_fought_and_retreated_from_and_can_be_rolled_back(world):
    await at_war(world, "30S")
    await sail(world.alice, "1 Channel > Biscay")
    world.load_dice(2, *[1, 6] * 6)
    await world.bob.fill("Intercept", where="0/0")
    assert "🎲 2, needing 2 or less" in world.said
    for player in (world.alice, world.bob):
        await player.press("Line of Battle")
    assert "**Battle: Channel**" in world.said
    assert "is not one" in (await world.bob.fill("Name the port", place="off Brest")).text
    with world.speaking("fr"):
        assert "devant Brest" in (await world.bob.fill("Name the port", place="off Brest")).text
    await world.bob.fill("Name the port", place="brest")
    assert place(world, "france/1") == "Brest"
    await desk.roll_back(world.carol)
    assert place(world, "britain/1") != "Biscay"
    await month.skip_to(world, "land")


@pytest.mark.slow
async def test_a_port_is_attacked_with_no_way_to_decline_or_evade(world):
    await at_war(world, "30S")
    await sail(world.alice, "1 off Brest", "Sail")
    await world.alice.press("Attack France 1", await world.alice.press("Attack"))
    world.load_dice(6)
    await world.bob.fill("Fire the guns", strength="20")
    assert "25% of 20 sinks **5 factors**" in world.said
    assert "25S · wind gauge" in world.alice.dms[-1].text
    assert "Evade" not in world.bob.dms[-1].buttons
    await world.carol.type("naval pick", absentee="France (Bob)")
    await world.wait(seconds=1)
    await world.alice.press("Melee")
    assert "Move" not in world.post_with("Naval turn: Britain").buttons
    await world.alice.press("Done")
    assert "Naval turn: France" in world.last_post


@pytest.mark.slow
async def test_the_waits_do_not_show_a_fleets_strength(tmp_path):
    async def seen(folder, ships):
        async with new_world(tmp_path / folder) as world:
            await at_war(world, ships)
            await sail(world.alice, "1 Channel > off Brest", "Sail")
            await world.bob.press("Pass")
            await world.alice.press("Attack France 1", await world.alice.press("Attack"))
            await world.bob.fill("Fire the guns", strength="20")
            return world.traffic(apart_from=[world.alice, world.carol])

    assert await seen("small", "9S") == await seen("large", "20S 5H 4f")


async def test_without_the_sequence_a_near_miss_gets_a_question(world):
    await campaign.started(world)
    await campaign.form(world.alice, "5S", "Cape Trafalgar")
    await world.bob.press("Cape Trafalgar", await campaign.form(world.bob, "5S", "Trafalgar"))
    asked = await campaign.form(world.dave, "5S", "Trafalgar")
    await world.dave.press("No, it is a new place", asked)
    assert (place(world, "france/1"), place(world, "spain/1")) == ("Cape Trafalgar", "Trafalgar")


@pytest.mark.slow
async def test_a_substitute_moves_in_french_and_an_absent_enemy_passes(world):
    await at_war(world)
    await desk.seated(world, world.uma, "Britain")
    with world.speaking("fr"):
        preview = await world.uma.fill("Move", moves="Grande-Bretagne 1 Manche > devant Brest")
        assert "Portsmouth → Manche → devant Brest" in preview.text
        await world.uma.press("Appareiller et terminer", preview)
    assert place(world, "britain/1") == "Portsmouth"
    await month.skip(world.carol)
    assert place(world, "britain/1") == "off Brest"
