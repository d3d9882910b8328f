"""Markers that say more, casualties, dead generals and morale tests, through the real bot."""

import re

import pytest

from tests.harness import desk
from tests.harness.orders import (
    at_turn_one,
    begin,
    go_on,
    mustered,
    panel,
    record,
    shared_out,
    typed,
)


async def record_page(world):
    return await world.carol.press("Record: France", await world.carol.type("orders desk"))


@pytest.mark.slow
async def test_forty_markers_with_five_detailed_exceptions_take_at_most_fifteen_taps(world):
    await at_turn_one(world, units=40)
    alice, before = world.alice, len(world.env.backend.interactions)
    page = await alice.press("Move", alice.dms[-1])
    for unit, marker in {"U4": "Fire", "U9": "Fire", "U11": "Charge", "U32": "Evade"}.items():
        page = await alice.press(marker, await alice.choose(page, unit))
    page = await alice.choose(await alice.choose(page, "U38"), "in square")
    form = await alice.click("Targets", page)
    keys = [label["component"]["custom_id"] for label in form.modal["components"]]
    words = ["the *mill*", "the guns", "1/57", "to the wood", "north"]
    await alice.press("Lock", await alice.submit(form, **dict(zip(keys, words, strict=True))))
    assert len(world.env.backend.interactions) - before <= 15

    await go_on(world)
    said = [r"U4 → the \*mill\*", "U9 → the guns", "U11 → 1/57", "U32 → to the wood"]
    for text in (world.said, "\n".join(dm.text for dm in world.carol.dms)):
        for line in (*said, "U38 → in square", "U0, U1, U2, U3 → north"):
            assert line in text.replace(" (⚠️ **tests morale**)", "")
    assert "not yet recorded" not in (await world.carol.type("orders desk")).text
    assert "in square" in (await alice.type("orders give", unit="U38")).text


async def test_a_formation_of_another_arm_is_listed_and_not_placed(world):
    await at_turn_one(world)
    page = await typed(world.alice, "all form square")
    assert "for their arm. Not changed: 3/8 à pied, 2e Hussards, 14e Dragons" in page.text


async def test_casualties_by_line_and_tap_show_on_the_page_and_outlive_a_reimport(world):
    alice, carol = world.alice, world.carol
    await at_turn_one(world)
    await record(world, "France", "1/45 -20 disordered")
    await carol.choose(await carol.choose(await record_page(world), "1/45"), "+5, to correct")
    assert "has only 16 on record" in (await record(world, "France", "1/45 -1; 1/45 +17")).text
    file = world.download(await alice.press("Download", await alice.type("orders army")))
    assert re.search(r"1/45,.*,15,660", file.decode())
    preview = await carol.type("orders army", side="France", file=("army.csv", file))
    assert "No unit differs" in preview.text
    await carol.press("Use this army", preview)
    page = (await alice.type("orders give", unit="1/45")).text
    assert "Strength: **645** of 660" in page
    assert "in disorder, in line, 15 casualties" in page


async def test_a_double_tap_on_a_correction_counts_its_casualties_once(world):
    await at_turn_one(world)
    button = (await record(world, "France", "husards -2")).button_id("2e Hussards", 0)
    for _ in range(2):
        await world.press_by_id(world.carol, button)
    assert "2 casualties" in (await record_page(world)).text


async def test_a_general_killed_while_markers_are_placed_is_succeeded(world):
    alice, carol, dave = world.alice, world.carol, world.dave
    await mustered(world)
    await shared_out(world)
    await begin(world)
    await go_on(world)
    await typed(dave, "1/27 fire at the mill")
    page = await carol.press(
        "General killed", await carol.choose(await record_page(world), "▸ Brigade Morel")
    )
    for player in (alice, dave):
        assert "(Brigade Morel): general killed\nAlice has the command" in player.dms[-1].text
    assert "1/27: Fire → at the mill" in (await panel(alice)).text
    assert "You have no units" in (await panel(dave)).text
    await carol.choose(page, "Dave")
    assert "gives the command to Dave" in alice.dms[-1].text
    assert "**Fire** (1): 1/27" in (await panel(dave)).text


async def test_a_lone_player_who_succeeds_a_general_is_still_asked_once(world):
    await mustered(world)
    await begin(world)
    page = await record(world, "France", "Morel killed")
    page = await world.carol.choose(page, "France (Alice)")
    assert "France (Alice) has that command" in page.text
    await go_on(world)
    assert world.posts[-1].text.count("Alice") == 1


async def test_a_rollback_of_the_reveal_brings_the_dead_back_and_says_so(world):
    await mustered(world)
    await shared_out(world)
    await begin(world)
    await go_on(world)
    await go_on(world)
    await record(world, "France", "Morel killed; 1/27 -2")
    await desk.roll_back(world.carol)
    assert any("France: general killed" in dm.text for dm in world.dave.dms)
    assert "**No marker** (3)" in (await panel(world.dave)).text
    assert "casualties" not in (await record_page(world)).text


async def test_a_morale_test_is_rolled_once_under_its_name_and_a_rollback_keeps_its_dice(world):
    carol = world.carol
    await at_turn_one(world)
    await typed(world.alice, "2e Hussards charge")
    await go_on(world)
    assert "Morale tests are due" in world.said
    button = (await carol.type("orders desk")).button_id("🎲 2e Hussards", 0)
    rolled = (await world.press_by_id(carol, button)).text.splitlines()[0]
    assert re.fullmatch(r"✅ France · 2e Hussards · 🎲 \*\*\d+\*\*", rolled)
    assert "has been rolled" in (await world.press_by_id(carol, button)).text
    history = (await world.bob.type("dice history")).text
    assert history.count("Morale test: France · 2e Hussards") == 1
    await desk.roll_back(carol)
    assert (await world.press_by_id(carol, button)).text.startswith(rolled)


@pytest.mark.slow
async def test_many_morale_tests_have_pages_and_a_hidden_unit_rolls_unseen(world):
    carol = world.carol
    await at_turn_one(world, units=40)
    await record(world, "France", "U0 hidden")
    await typed(world.alice, "all move")
    await go_on(world)
    page = await carol.press("All morale tests", await carol.type("orders desk"))
    assert "U0 · 🎲" in (await carol.press("Roll", page)).text
    assert "Morale test: France · U0 Brigade · U0" in world.alice.dms[-1].text
    assert "Morale test:" not in world.said


async def test_real_dice_for_a_morale_test_are_asked_for_once(world):
    carol = world.carol
    await at_turn_one(world)
    await carol.type("game dice", physical=True)
    await go_on(world)
    await record(world, "France", "1/45 test")
    button = (await carol.type("orders desk")).button_id("🎲 1/45", 0)
    asked = await world.press_by_id(carol, button)
    assert "still in play" in (await world.press_by_id(carol, button)).text
    await carol.fill("Type the dice", asked, faces="3 4")
    assert "France · 1/45 · 🎲 **7**" in (await carol.type("orders desk")).text
