"""The month's sequence, where it meets deadlines, substitutes, rollback and the rest."""

import re

import pytest

from rules.empires.nations import Nation
from tests.harness import campaign, desk, month
from tests.harness.world import new_world


def phase(world):
    return world.game().state.position.phase


@pytest.mark.slow
async def test_a_month_is_played_with_nothing_from_the_umpire(world):
    await month.running(world)
    assert "**Declare war or pass** · January 1805" in (await world.alice.type("todo")).text
    await world.alice.fill("Declare war", targets="france")
    await world.restart()
    for player in (world.bob, world.dave):
        await player.press("No declaration")
    assert "**Britain** declares war on **France**.\n-# Political points: Britain −3" in world.said
    await world.bob.fill("Give orders", ally="spain", combine="spain", remark="*Vive* l'Empereur")
    await world.dave.fill("Give orders", ally="france", combine="france")
    await world.alice.press("No orders")
    assert "**France** and **Spain** move together this month." in world.said
    assert r"\*Vive\* l'Empereur" in world.said
    await world.alice.press("Done: Britain")
    await world.bob.press("Done: France")
    await world.dave.press("Done: Spain")
    await world.alice.press("After France and Spain")
    for player in (world.bob, world.dave, world.alice):
        await player.press("Done")
    assert phase(world) == "land"
    await world.alice.press("Done")
    await world.bob.press("Done: France")
    await world.dave.press("Done: Spain")
    assert "## February 1805" in world.said
    assert "February 1805 · Declarations of war" in world.alice.dms[-1].text


async def test_work_out_of_its_phase_is_refused_before_anything_is_typed(world):
    await month.running(world)
    before = world.game().state
    refused = await world.alice.press("Build", await campaign.navy(world.alice))
    assert "built only in the economic phase" in refused.text
    assert "Now: Political phase" in refused.text
    assert world.game().state == before


async def test_a_standing_answer_spares_one_player_the_wait_and_can_be_overridden(world):
    await month.running(world)
    await month.stand(world.dave)
    letters = len(world.dave.dms)
    for player in (world.alice, world.bob):
        await player.press("No declaration")
    assert "✅ **Spain (Dave)** is ready" in world.last_post
    assert len(world.dave.dms) == letters
    await world.dave.fill("Give orders", await world.dave.press("Open my prompt"), remark="Hola")
    for player in (world.alice, world.bob):
        await player.press("No orders")
    assert "Hola" in world.said


async def test_deadlines_remind_and_then_pass(world):
    await month.running(world)
    await world.carol.type("game pace", amount=1, at_deadline="default")
    letters = len(world.bob.dms)
    await world.wait(hours=19)
    assert len(world.bob.dms) == letters + 1
    await world.wait(hours=6)
    assert "Political orders" in world.bob.dms[-1].text


async def test_a_rollback_undoes_a_declaration_and_its_cost(world):
    await month.running(world)
    await world.alice.fill("Declare war", targets="france")
    await month.skip(world.carol)
    assert world.game().state.at_war(Nation.BRITAIN, Nation.FRANCE)
    await desk.roll_back(world.carol)
    state = world.game().state
    assert (state.diplomacy.relations, state.score().political["britain"]) == ((), 0)
    await month.all_press(world, "No declaration")
    assert "Political orders" in world.last_post


@pytest.mark.slow
async def test_a_substitute_is_asked_and_a_concession_does_not_stop_the_month(world):
    await month.running(world)
    await world.carol.type("game replace", player="Bob", substitute=world.uma)
    await world.uma.press("Accept")
    await world.dave.press("Concede", await world.dave.type("game concede"))
    for player in (world.alice, world.uma):
        await player.press("No declaration")
    assert "Political orders" in world.last_post
    assert "Spain" not in world.last_post


@pytest.mark.slow
async def test_the_economic_form_is_checked_at_once_and_shown_to_the_umpire(world):
    await month.running(world, month=3)
    await month.skip_to(world, "economic")
    refused = await world.alice.fill("Economic form", money="20", manpower="2", ships="2S")
    assert "that takes 20, and you have 19" in refused.text
    await world.alice.fill("Correct it", refused, money="4321", victory="7")
    for player in (world.bob, world.dave):
        await player.press("Upkeep only")
    assert "Britain **7** (+7)" in world.said
    assert "## April 1805" in world.said
    assert "4321" not in world.said + "".join(dm.text for dm in world.bob.dms)
    umpires = "\n".join(dm.text for dm in world.carol.dms)
    assert "Money +4321" in umpires
    assert umpires.count("Upkeep left unpaid: **1$**") == 2


async def test_the_umpire_turns_the_sequence_off(world):
    await month.running(world)
    carol, page = world.carol, await world.carol.type("campaign advance")
    await carol.press("Turn the sequence off", page)
    assert not world.game().running
    await campaign.advance(carol)
    assert "It is now **February 1805**" in world.said


async def test_turned_on_before_anyone_is_seated_it_begins_with_set_up(world):
    await world.carol.type("campaign start", month=1, year=1805)
    await world.carol.press("Run the sequence")
    await desk.seated(world, world.alice, "Britain")
    await campaign.form(world.alice, "5S", "Channel")
    await world.alice.press("Done: Britain")
    await month.skip(world.carol)
    assert phase(world) == "political"


@pytest.mark.slow
async def test_a_sealed_declaration_shows_to_nobody_else(tmp_path):
    async def seen_by_others(folder, target):
        async with new_world(tmp_path / folder) as world:
            await month.running(world)
            if target:
                await world.alice.fill("Declare war", targets=target)
            else:
                await world.alice.press("No declaration")
            await world.bob.press("No declaration")
            for person in (world.bob, world.dave, world.carol):
                for command in ("todo", "game status", "game log", "campaign map"):
                    await person.type(command)
            traffic = repr(sorted(world.traffic(apart_from=[world.alice]).items()))
            return re.sub(r"[0-9a-f]{16,}", "#", traffic)

    assert await seen_by_others("war", "france") == await seen_by_others("peace", None)
