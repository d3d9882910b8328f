import io

import pytest
from PIL import Image

from bot.features.orders.wording.reminders import OF_ORDERS
from rules.dice.source import Stream
from rules.orders.model.orders import Task
from tests.harness import desk
from tests.harness.orders import (
    at_turn_one,
    begin,
    drafted,
    first_aide,
    go_on,
    mustered,
    next_turn,
    panel,
    record,
    shared_out,
)


async def why(player, unit):
    return (await player.type("orders why", unit=unit)).text


@pytest.mark.parametrize(
    ("unit", "verbs"),
    [
        ("1/27", ["Attack", "Support", "Hold", "Cover", "Defend"]),
        (
            "2e Hussards",
            ["Attack", "Support", "Hold", "Cover", "Defend", "Harass (horse)", "Exploit"],
        ),
        ("3/8 à pied", ["Fire support", "Interdict", "Neutralise"]),
    ],
)
async def test_only_the_verbs_of_the_arm_are_offered(world, unit, verbs):
    await mustered(world)
    assert (await world.alice.type("orders give", unit=unit)).buttons[:-2] == verbs


@pytest.mark.slow
async def test_every_order_can_be_written_and_shows_what_it_binds_the_unit_to(world):
    await mustered(world)
    await world.alice.type("orders add", name="Sappers", kind="engineers")
    details = {"friend": "1/45", "friends": "1/45", "battalion": "1/45", "battery": "3/8 à pied"}
    details |= dict.fromkeys(("plan", "direction", "limit", "zone", "position", "enemy"), "there")
    shown = ""
    for unit in ("1/9L", "2e Hussards", "3/8 à pied", "Sappers", "Brigade Morel"):
        for verb in (await world.alice.type("orders give", unit=unit)).buttons[:-2]:
            result = await world.alice.click(verb, await world.alice.type("orders give", unit=unit))
            if result.modal:
                await world.alice.submit(result, **details)
            shown += world.alice.screen[-1].text
            assert "✅" in (await world.alice.press("Give the order")).text
    assert [task for task in Task if OF_ORDERS[task] not in shown] == []


async def test_one_entry_covers_a_brigade_and_the_count_falls(world):
    await mustered(world)
    await begin(world)
    assert "**8 of 8** units have no order" in world.alice.dms[-1].text
    done = await world.alice.press(
        "Give the order", await drafted(world.alice, "Brigade Morel", "Hold")
    )
    assert "**5 of 8** units have no order: 1/45" in done.text


@pytest.mark.slow
async def test_an_aide_goes_down_the_chain_and_why_tells_each_stage(world):
    await at_turn_one(world, **{"Order test": "the unit rolls"})
    draft = await drafted(world.alice, "1/27", "Attack", direction="north", limit="the wood")
    assert "thousands" in (await world.alice.fill("Send an aide", draft, paces="1,200")).text
    assert (
        "first apply in **turn 5**"
        in (await world.alice.fill("Send an aide", draft, paces="300")).text
    )
    world.load_dice(*[6] * 6, 1, 6, 6, stream=Stream.HIDDEN)
    for _ in range(5):
        assert "**Attack**" not in (await world.alice.type("orders give", unit="1/27")).text
        await next_turn(world)
    story = (
        await world.alice.press("Open", await world.alice.type("orders why", unit="1/27"))
    ).text
    stages = [
        "Turn 1: written",
        "Turn 1: sent",
        "Turn 4: arrived at 1/27",
        "Turn 4: **test failed**",
        "Turn 5: test passed",
        "**active** from turn 6",
    ]
    assert sorted(stages, key=story.index) == stages
    assert "**active** from turn 6" in (await panel(world.alice)).text


@pytest.mark.slow
async def test_a_player_in_the_chain_passes_an_order_on(world):
    await mustered(world)
    await shared_out(world)
    await begin(world)
    await go_on(world)
    await world.alice.fill(
        "Send an aide", await drafted(world.alice, "1/27", "Defend", position="the mill")
    )
    await next_turn(world)
    assert "the mill" not in await why(world.dave, "1/27")
    await next_turn(world)
    assert "waits for you to pass it on" in world.dave.dms[-1].text
    listing = await world.dave.press("Dispatches", await panel(world.dave))
    assert "Pass it on" in (await world.dave.press("Open", listing)).buttons
    passed = await world.dave.fill("Pass it on: France, order no. 1", world.dave.dms[-1])
    assert "Pass it on" not in (await world.dave.press("Back to my prompt", passed)).text
    await next_turn(world)
    assert "**active** from turn 4" in await why(world.dave, "1/27")


@pytest.mark.slow
async def test_the_umpire_delays_an_aide(world):
    await at_turn_one(world)
    await world.alice.fill("Send an aide", await drafted(world.alice, "14e Dragons", "Exploit"))
    assert "in turn 2" in (await world.carol.press("A turn later", await first_aide(world))).text
    await next_turn(world)
    await next_turn(world)
    assert "**active** from turn 3" in await why(world.alice, "14e Dragons")


@pytest.mark.slow
async def test_a_captured_dispatch_is_read_by_the_enemy_with_its_map(world):
    await at_turn_one(world)
    sketch = io.BytesIO()
    Image.new("RGB", (3000, 1500), "green").save(sketch, "PNG")
    draft = await drafted(
        world.alice, "14e Dragons", "Defend", position="the ford", map=("m.png", sketch.getvalue())
    )
    await world.alice.fill("Send an aide", draft)
    await world.carol.press("Capture him", await first_aide(world))
    await next_turn(world)
    await world.restart()
    assert "Captured: France to 14e Dragons: **Defend** the ford" in world.bob.dms[-1].text
    prize = await world.bob.press(
        "Open", await world.bob.press("Dispatches", await panel(world.bob))
    )
    assert Image.open(io.BytesIO(world.download(prize))).size == (1280, 640)


async def test_a_bad_picture_or_trigger_loses_none_of_the_order(world):
    await mustered(world)
    draft = await drafted(world.alice, "1/27", "Defend", position="the ford", map=("m.png", b"no"))
    assert "cannot read that picture" in draft.text
    wrong = await world.alice.fill(
        "Hold", await world.alice.press("Add an alternative", draft), turns="ii"
    )
    assert "either an event or a number" in wrong.text
    right = await world.alice.fill("Edit the alternative", wrong, turns="2")
    assert "**Defend** the ford\nAfter 2 turns: **Hold**" in right.text


async def test_a_spoken_order_lapses_when_its_speaker_leaves(world):
    await at_turn_one(world)
    said = await world.alice.press("By voice", await drafted(world.alice, "14e Dragons", "Exploit"))
    assert "is given to 14e Dragons. It could first apply in **turn 2**" in said.text
    await next_turn(world)
    left = await world.alice.press(
        "He leaves",
        await world.alice.press("Open", await world.alice.type("orders why", unit="14e Dragons")),
    )
    assert "lapses when the turn ends" in left.text
    await next_turn(world)
    assert "**Hold** (no order given)" in await why(world.alice, "14e Dragons")


async def test_a_claimed_event_is_judged_on_the_checklist(world):
    await mustered(world)
    draft = await drafted(world.alice, "14e Dragons", "Hold")
    await world.alice.press(
        "Give the order",
        await world.alice.fill(
            "Exploit", await world.alice.press("Add an alternative", draft), event="the line breaks"
        ),
    )
    await begin(world)
    await go_on(world)
    page = await world.alice.type("orders give", unit="14e Dragons")
    assert "Once “the line breaks”: **Exploit**" in page.text
    await world.alice.press("Ask to switch to the alternative", page)
    checklist = await go_on(world)
    assert "Claimed by France · 14e Dragons: “the line breaks”" in checklist.text
    await world.carol.press(
        "End the turn", await world.carol.choose(checklist, "France · 14e Dragons: the line breaks")
    )
    briefing = world.alice.dms[-1].text
    assert "14e Dragons: **Exploit**\n-# **the alternative is active** from turn 2" in briefing


async def test_the_umpire_may_judge_the_tests_himself(world):
    await at_turn_one(world, **{"Order test": "the umpire decides"})
    await world.alice.press(
        "In person", await drafted(world.alice, "Brigade Tessier", "Defend", position="the mill")
    )
    await world.carol.press(
        "End the turn", await world.carol.choose(await go_on(world), "France · 1/45")
    )
    assert "**test failed** by 1/45" in world.alice.dms[-1].text
    assert "**active** from turn 2 for 2/45" in world.alice.dms[-1].text


async def test_what_the_umpire_records_opens_the_next_briefing(world):
    await at_turn_one(world)
    await go_on(world)
    await record(world, "France", "Brigade Tessier rout; 1/27 square; 1/27 tired")
    page = await world.carol.choose(
        await world.carol.press("Record: France", await world.carol.type("orders desk")),
        "2e Hussards",
        "14e Dragons",
    )
    await world.carol.choose(page, "destroyed")
    await go_on(world)
    briefing = world.alice.dms[-1].text
    assert "1/27: steady, in square, fatigue 1" in briefing
    assert "2e Hussards, 14e Dragons: destroyed" in briefing
    assert "**In rout** (2): 1/45, 2/45" in briefing
    assert "suspended" in await why(world.alice, "1/45")
    assert "Since last turn" not in world.bob.dms[-1].text


async def test_too_many_orders_earn_a_warning(world):
    await at_turn_one(world)
    await world.carol.type("orders add", name="Spare", kind="cavalry", side="France")
    replies = [
        await world.alice.press("In person", await drafted(world.alice, "Spare", "Exploit"))
        for _ in range(6)
    ]
    assert "more orders this turn" not in replies[0].text
    assert "more orders this turn" in replies[-1].text


async def test_the_debrief_opens_lost_dispatches_to_anyone_but_only_at_the_end(world):
    await at_turn_one(world)
    await world.alice.fill(
        "Send an aide", await drafted(world.alice, "1/27", "Defend", position="the mill")
    )
    await world.carol.press("Lose him", await first_aide(world))
    await next_turn(world)
    assert "stay secret" in (await world.dave.type("orders debrief")).text
    await desk.end(world)
    debrief = await world.dave.type("orders debrief")
    assert "the mill" in debrief.text
    assert "its aide is lost" in world.download(debrief).decode()
    assert (
        "its aide is lost"
        in (await world.dave.press("Open", await world.dave.press("Read them", debrief))).text
    )


@pytest.mark.slow
async def test_the_umpire_reaches_every_aide_and_test_however_many(world):
    await at_turn_one(world, units=300, **{"Order test": "the umpire decides"})
    carol = world.carol
    sent = await world.alice.fill("Send an aide", await drafted(world.alice, "France", "Hold"))
    assert sent.text.startswith("✅ France, order no. 1 "), "the receipts fit in one message"
    assert "Dispatches" in sent.buttons

    async def page_with(option):
        shown = len(carol.screen)
        await carol.press("Show all", await carol.type("orders desk"))
        return next(page for page in carol.screen[shown:] if option in page.options)

    last = "France, order no. 60 → U295, U296, U297, U298"
    assert "Capture him" in (await carol.choose(await page_with(last), last)).buttons
    await next_turn(world)
    await go_on(world)
    await carol.choose(await page_with("France · U298"), "France · U298")
    await go_on(world)
    assert "**test failed** by U298," in await why(world.alice, "U298")


async def test_a_strategic_order_keeps_its_lines_and_formats_nothing(world):
    await at_turn_one(world)
    plan = "Take the ridge\n\n# then @everyone rests"
    quoted = "> Take the ridge\n> \\# then @\u200beveryone rests\n"
    assert (
        quoted in (await drafted(world.alice, "Brigade Morel", "Strategic order", plan=plan)).text
    )


async def test_the_chapters_own_examples_can_be_written(world):
    await mustered(world)
    alice, draft = world.alice, await drafted(world.alice, "1/27", "Hold")
    draft = await alice.fill("Add words or a map", draft, where="before the right-hand wood")
    draft = await alice.fill(
        "Cover",
        await alice.press("Add an alternative", draft),
        friend="3/8 à pied",
        remark="deploy to the *right*",
        turns="2",
    )
    await alice.press("Give the order", draft)
    page = (await alice.press("Open", await alice.type("orders why", unit="1/27"))).text
    assert "**Hold** before the right-hand wood" in page
    assert "After 2 turns: **Cover** 3/8 à pied, “deploy to the \\*right\\*”" in page


async def test_a_generals_player_is_told_of_his_opening_order_when_it_is_written(world):
    await mustered(world)
    await shared_out(world)
    await begin(world)
    for unit, position in (("1/45", "the ford"), ("Brigade Morel", "the mill")):
        draft = await drafted(world.alice, unit, "Defend", position=position)
        await world.alice.press("Give the order", draft)
    assert "An opening order from" in world.dave.dms[-1].text
    assert "**Defend** the mill" in world.dave.dms[-1].text
    assert not any("the ford" in each.text for each in world.dave.dms)
    assert not any("the mill" in each.text for each in (*world.bob.dms, *world.posts))


async def test_the_umpire_sees_one_aide_for_an_order_to_a_division(world):
    await desk.founded(world, "orders", "France, Britain")
    rows = "Division,Brigade,Name,Arm\n" + "".join(f"Suchet,B{n},U{n},infantry\n" for n in range(4))
    for player in (world.alice, world.bob):
        preview = await player.type("orders army", file=("army.csv", rows.encode()))
        await player.press("Use this army", preview)
    await begin(world)
    await go_on(world)
    sent = await world.alice.fill("Send an aide", await drafted(world.alice, "Suchet", "Hold"))
    assert "One aide takes 4 of these to Suchet" in sent.text
    assert "more orders this turn" not in sent.text
    assert "1 on the road" in (await world.carol.type("orders desk")).text
    await next_turn(world)
    assert "4 on the road" in (await world.carol.type("orders desk")).text
