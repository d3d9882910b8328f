"""What each page offers next, to people who set a battle up in their own way."""

import pytest

from tests.harness import desk
from tests.harness.orders import at_turn_one, begin, go_on, mustered, panel, record, typed


async def with_a_brigade_and_a_share(world):
    await mustered(world)
    await desk.seated(world, world.dave, "France")
    return await world.carol.type("orders command", player=world.dave, general="Brigade Morel")


async def test_a_player_with_a_brigade_and_a_share_in_the_army_sees_both_prompts(world):
    await with_a_brigade_and_a_share(world)
    await begin(world)
    assert (await panel(world.dave)).buttons.count("I am ready") == 2
    await go_on(world)
    shown = len(world.dave.screen)
    await panel(world.dave)
    assert sum(page.buttons.count("Lock") for page in world.dave.screen[shown:]) == 2


async def test_the_umpire_is_told_when_an_army_is_still_shared(world):
    assert "no commander-in-chief" in (await with_a_brigade_and_a_share(world)).text
    assert "no commander-in-chief" in (await world.carol.type("orders desk")).text
    await world.carol.type("orders command", player=world.alice, general="France")
    assert "⚠️" not in (await world.carol.type("orders desk")).text


async def test_the_desk_names_what_each_side_lacks(world):
    await world.carol.type("game create", kind="orders", name="Ridge", sides="France, Britain")
    await desk.seated(world, world.alice, "France")
    page = await world.carol.press("Use the example armies", await world.carol.type("orders desk"))
    assert "Give Britain a player" in page.text
    assert "an army" not in page.text


async def test_a_command_that_changed_hands_does_not_claim_that_all_have_orders(world):
    await mustered(world)
    await begin(world)
    await world.carol.type("orders command", player=world.alice, general="France")
    assert "Every unit" not in (await panel(world.alice)).text


async def test_an_opening_order_and_the_go_ahead_take_four_taps(world):
    await mustered(world)
    await begin(world)
    alice = world.alice
    page = await alice.choose(alice.dms[-1], "▸ Brigade Tessier")
    assert "1/45, 2/45: **Hold** (no order given)" in page.text
    for label in ("Hold", "Give the order", "I am ready"):
        page = await alice.press(label, page)
    assert "who has yet to answer" in page.text


@pytest.mark.parametrize("line", ["Pell and Rowan rest", "Pell brigade, Rowan's rest"])
async def test_a_brigade_goes_by_its_generals_name(world, line):
    await at_turn_one(world)
    assert "**Rest** (5): 1/52, 1/40, 2/48, 1/61, 2/83" in (await typed(world.bob, line)).text


async def test_a_question_offers_no_far_fetched_word_and_lists_the_markers(world):
    await at_turn_one(world)
    question = await typed(world.bob, "1/52 picket")
    assert question.buttons == ["Correct it", "Back"]
    assert (
        "Words I know: move, change formation, fall back, fire, charge, evade, rest, "
        "in line, in column, in square, skirmishing, deployed, limbered."
    ) in question.text


@pytest.mark.slow
async def test_repeating_the_markers_passes_over_a_routed_unit(world):
    await at_turn_one(world)
    await typed(world.bob, "all fire")
    await go_on(world)
    await record(world, "Britain", "1/40 routed")
    assert "Britain · 1/40: in rout" in (await world.carol.type("orders desk")).text
    await go_on(world)
    page = await world.bob.press("Same as last turn", await panel(world.bob))
    assert "**Fire** (7)" in page.text
    assert "⚠️" not in page.text
