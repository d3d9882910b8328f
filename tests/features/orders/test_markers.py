import re

import pytest

from bot.features.orders.wording.reminders import OF_MARKERS
from bot.message import name
from bot.sandbox.simulator import Seen
from rules.orders.model.post import MARKERS, Doing
from tests.harness import desk
from tests.harness.orders import (
    at_turn_one,
    begin,
    drafted,
    go_on,
    mustered,
    next_turn,
    panel,
    record,
    typed,
)


def revealed(world):
    return world.post_with(": the markers").text


async def test_forty_markers_with_five_exceptions_take_at_most_fifteen_taps(world):
    await at_turn_one(world, units=40)
    alice, before = world.alice, len(world.env.backend.interactions)
    page = await alice.press("Move", alice.dms[-1])
    exceptions = {
        "U4": "Fire",
        "U11": "Charge",
        "U20": "Rest",
        "U32": "Evade",
        "U38": "Change formation",
    }
    for unit, marker in exceptions.items():
        page = await alice.press(marker, await alice.choose(page, unit))
    page = await alice.press("Lock", page)
    assert len(world.env.backend.interactions) - before <= 15
    assert "**Move** (35)" in page.text
    assert all(f"**{marker}** (1): {unit}" in page.text for unit, marker in exceptions.items())


async def test_picks_from_several_menus_add_up(world):
    await at_turn_one(world, units=40)
    page = await world.alice.choose(
        await world.alice.choose(await panel(world.alice), "▸ U0 Brigade"), "U39"
    )
    assert "**Rest** (6): U0, U1, U2, U3, U4, U39" in (await world.alice.press("Rest", page)).text


async def test_team_mates_who_share_a_side_each_keep_their_own_selection(world):
    await mustered(world, units=10)
    await desk.seated(world, world.dave, "France")
    await begin(world)
    await go_on(world)
    hers = await world.alice.choose(await panel(world.alice), "U1")
    his = await panel(world.dave)
    assert "The next marker goes to" not in his.text
    his = await world.dave.choose(his, "U2")
    assert "The next marker goes to U1." in (await panel(world.alice)).text

    assert "**Rest** (1): U1\n" in (await world.alice.press("Rest", hers)).text
    assert "The next marker goes to U2." in (await panel(world.dave)).text
    placed = (await world.dave.press("Fire", his)).text
    assert "**Fire** (1): U2\n**Rest** (1): U1\n**No marker** (8)" in placed


async def test_two_panels_in_one_reply_are_each_whole_within_one_message(world):
    alice = world.alice
    await mustered(world, units=40)
    # She then has one panel for that brigade, and one for the rest, which her side shares.
    await alice.type("orders command", player=alice, general="U0 Brigade")
    await begin(world)
    await go_on(world)
    reply = await alice.member.slash(alice.channel, "orders markers")
    pages = [Seen(each.message) for each in (reply.response, *reply.followups) if each]

    assert len(pages) == 2
    controls = [*map(name, MARKERS), "Clear all", "Type a line", "Lock"]
    controls += ["Orders", "Dispatches", "Letters"]
    for page, units in zip(pages, (range(5), range(5, 40)), strict=True):
        assert f"**No marker** ({len(units)})" in page.text
        assert [label for label in page.options if "▸" not in label] == [f"U{n}" for n in units]
        assert [label for label in page.buttons if label != "Show all"] == controls


async def test_a_typed_line_lets_later_entries_win_and_lists_who_cannot_obey(world):
    await at_turn_one(world)
    page = await typed(world.alice, "all charge; 1/45 2/45 form")
    assert "Artillery cannot charge. Not changed: 3/8 à pied" in page.text
    assert "**Change formation** (2): 1/45, 2/45" in page.text
    assert "Against their orders (**Hold**)" in page.text


async def test_a_doubtful_name_gets_a_question(world):
    await at_turn_one(world)
    before = world.stored()
    question = await typed(world.alice, "guns fire; husards rest")
    assert "What did you mean by “husards”?" in question.text
    assert world.stored() == before
    page = await world.alice.press("2e Hussards", question)
    assert "**Fire** (1): 3/8 à pied\n**Rest** (1): 2e Hussards" in page.text


async def test_taps_outlive_a_restart_and_a_lock_can_be_undone_until_the_reveal(world):
    await at_turn_one(world)
    page = await world.alice.press("Rest", await panel(world.alice))
    stamp = page.button_id("Fire", 0)
    await world.restart()
    locked = await world.alice.press("Lock", page)
    assert "are locked" in (await world.press_by_id(world.alice, stamp)).text
    page = await world.alice.press("Fire", await world.alice.press("Unlock", locked))
    await world.bob.press("Lock", await panel(world.bob))
    assert ": the markers" not in world.said
    await world.alice.press("Lock", page)
    assert "### Fire" in revealed(world)
    assert "closed" in (await world.press_by_id(world.alice, stamp)).text


async def test_same_as_last_turn(world):
    await at_turn_one(world)
    await typed(world.alice, "guns fire; cavalry rest")
    await next_turn(world)
    assert "**No marker** (8)" in (await panel(world.alice)).text
    assert (
        "**Rest** (2)"
        in (await world.alice.press("Same as last turn", await panel(world.alice))).text
    )


async def test_the_reveal_is_in_the_order_of_play_with_every_reminder(world):
    await at_turn_one(world)
    await record(
        world,
        "Britain",
        "1/52 flight; 1/40 rout; 2/48 retreat; 1/61 forming; 3rd Dragoon Guards charging; 2/83 "
        "hidden",
    )
    await record(world, "France", "1/45 line")
    await typed(
        world.alice,
        "1/9L evade; 1/27 move; 2/27 form; 1/45 back; guns fire; 2e Hussards rest; 14e Dragons "
        "charge",
    )
    await go_on(world)
    text = revealed(world)
    assert re.findall(r"^### .*\n-# (.*)", text, re.MULTILINE) == [
        OF_MARKERS[doing] for doing in Doing
    ]
    assert "2/83" not in text
    assert "2/83 (hidden)" in world.carol.dms[-2].text


async def test_bonuses_and_contradictions_go_to_the_owner_and_the_umpire(world):
    await mustered(world)
    await world.alice.press(
        "Give the order",
        await drafted(world.alice, "14e Dragons", "Attack", direction="east", limit="the ford"),
    )
    await begin(world)
    await go_on(world)
    await typed(world.alice, "cavalry charge")
    await go_on(world)
    flagged = "2e Hussards (⚠️ **tests morale**), 14e Dragons (**+1 morale**)"
    assert flagged in world.alice.dms[-1].text
    assert flagged in (await world.carol.press("My notes")).text
    assert "Dragons" not in (await world.bob.press("My notes")).text
    assert "morale**" not in revealed(world)
    assert "Morale tests are due" in revealed(world)


async def test_a_club_can_have_morale_in_the_public_reveal(world):
    await at_turn_one(world, **{"Morale bonuses in the public reveal": "on"})
    await typed(world.alice, "2e Hussards charge")
    await go_on(world)
    assert "2e Hussards (⚠️ **tests morale**)" in revealed(world)


async def test_at_a_deadline_the_saved_draft_is_used(world):
    await at_turn_one(world)
    await world.carol.type("game pace", amount=1, at_deadline="default")
    await typed(world.alice, "2e Hussards rest")
    await world.wait(days=1)
    assert re.search(r"### Rest\n.*\n\*\*France\*\*\n2e Hussards\n", revealed(world))


async def test_the_umpire_places_markers_for_an_absentee_on_the_record(world):
    await at_turn_one(world)
    await world.bob.press("Lock", await panel(world.bob))
    page = await world.carol.press("Answer for them", await world.carol.type("game answer"))
    page = await world.carol.press("Rest", page)
    assert "**Carol** answers for France" in world.said
    await world.carol.press("Lock, for France (Alice)", page)
    assert "### Rest" in revealed(world)


@pytest.mark.slow
async def test_a_rollback_of_the_reveal_gives_the_markers_back(world):
    await at_turn_one(world)
    await typed(world.alice, "cavalry rest")
    await go_on(world)
    preview = await world.carol.press("Preview", await world.carol.type("game rollback"))
    assert "same turn or month is kept" in preview.text
    await world.carol.press("Roll back, dice stand", preview)
    assert "**Rest** (2)" in (await panel(world.alice)).text


@pytest.mark.slow
async def test_a_reveal_of_two_times_400_units_arrives_whole(world):
    await at_turn_one(world, units=400)
    for player in (world.alice, world.bob):
        await player.press("Lock", await typed(player, "all move; guns fire"))
    for text in (world.said, "\n".join(dm.text for dm in world.carol.dms)):
        names = set(re.findall(r"\b[UV]\d+\b(?! Brigade)", text))
        assert names == {f"{side}{n}" for side in "UV" for n in range(400)}


@pytest.mark.parametrize("label", ["Rest", "Clear", "Same as last turn"])
@pytest.mark.slow
async def test_a_double_tap_does_not_fall_on_the_whole_army(world, label):
    await at_turn_one(world, units=10)
    await typed(world.alice, "all fire")
    await next_turn(world)
    page = await world.alice.choose(await typed(world.alice, "all move"), "U1")
    await world.at_once(
        *(
            world.alice.member.click(page.message, custom_id=page.button_id(label, 0))
            for _ in range(2)
        )
    )
    after = await panel(world.alice)
    assert "**Move** (9)" in after.text
    assert "**No marker** (10)" in (await world.alice.press("Clear all", after)).text


async def test_no_line_is_asked_for_while_the_game_is_paused(world):
    await at_turn_one(world)
    page = await world.carol.press("Record: France", await world.carol.type("orders desk"))
    await world.carol.type("game pause")
    assert "is paused" in (await world.carol.press("Type a line", page)).text


async def test_an_early_reveal_names_the_late_in_one_line(world):
    await at_turn_one(world)
    await world.alice.press("Lock", await panel(world.alice))
    await go_on(world)
    assert "what was saved by Britain (Bob)." in world.said
    assert "did not answer" not in world.said


async def test_markers_asked_for_before_the_battle_say_what_comes_first(world):
    await mustered(world)
    assert "The umpire then begins the battle" in (await panel(world.alice)).text


async def test_a_misspelt_marker_is_offered_once(world):
    await at_turn_one(world)
    offered = (await typed(world.alice, "all mvoe")).buttons
    assert [label for label in offered if label.lower().startswith("mo")] == ["move"]


async def test_ending_a_turn_leads_back_to_the_desk(world):
    await at_turn_one(world)
    await go_on(world)
    assert "Reveal now" in (await world.carol.press("Desk", await go_on(world))).buttons
