"""Scenes of a battle of orders and markers, one for each of its phases."""

import io

from PIL import Image

from tests.harness import desk, orders
from tests.harness.orders import drafted

ROWS = "Name,Arm,Brigade\n1/52,infantry,Adam\n2/95,infantry,Adam"


def _sketch():
    file = io.BytesIO()
    Image.new("RGB", (40, 20), "green").save(file, "PNG")
    return "sketch.png", file.getvalue()


async def armies_mustering(stage):
    alice, bob, carol = stage.alice, stage.bob, stage.carol
    await desk.founded(stage, "orders", "France, Britain")
    await alice.press("Use this army", await alice.type("orders army", file=orders.army_of(5)))

    stage.keep_button(alice, await alice.type("orders army"), "Download", "France", "(a file)")
    stage.keep_button(alice, await alice.type("game status"), "Army", "France", "5 units")
    page = await bob.type("orders army")
    stage.keep_button(bob, page, "Use an example", "What I understood", "**8 units**")
    stage.keep_form(bob, await bob.click("Paste a list", page), {"rows": ROWS}, "1/52, 2/95")
    wrong = await bob.fill("Paste a list", page, rows="Name,Arm\n1/52,balloons")
    stage.keep_button(bob, wrong, "Correct it", "1/52,balloons")
    preview = await bob.fill("Paste a list", await bob.type("orders army"), rows=ROWS)
    stage.afresh()  # Each of the controls above would replace this preview.
    stage.keep_button(bob, preview, "Use this army", "The army is saved", "1/52, 2/95")
    stage.to_finish()
    page = await carol.type("orders desk")
    stage.keep_button(
        carol, page, "Use the example armies", "(Alice)**: 5 units", "(Bob)**: 8 units"
    )


async def armies_ready(stage):
    await orders.mustered(stage, units=5)
    stage.to_finish("Turn 1: the markers")
    page = await stage.carol.type("orders desk")
    stage.keep_button(stage.carol, page, "Begin the battle", "The battle begins", "Opening orders")


async def opening_orders(stage):
    """Bob is ready. Alice has given one order, and has another in draft with a map."""
    alice, bob, carol = stage.alice, stage.bob, stage.carol
    await orders.mustered(stage)
    await orders.begin(stage)
    await alice.press("Give the order", await drafted(alice, "Brigade Tessier", "Hold"))
    ready = await bob.press("I am ready")

    stage.keep_button(bob, ready, "Unlock", "[I am ready]")
    unit = await alice.type("orders give", unit="1/45")
    stage.keep_pick(alice, await alice.type("orders give"), "1/45", "### 1/45", "**Hold**")
    stage.keep_button(alice, unit, "Order history", "### 1/45", "France, order no. 1")
    stage.keep_button(alice, unit, "Back", "Orders of France", "of 8** units have no order")
    stage.keep_button(alice, unit, "Hold", "### To 1/45\n**Hold**")
    stage.keep_button(alice, unit, "Attack", "Attack · 1/45")
    typed = {"direction": "north", "limit": "the wood"}
    stage.keep_form(alice, await alice.click("Attack", unit), typed, "To 1/45", *typed.values())

    draft = await drafted(alice, "1/27", "Defend", position="the ford", map=_sketch())
    stage.keep_button(alice, draft, "Add an alternative", "What will they do instead")
    tasks = await alice.press("Add an alternative", draft)
    stage.keep_button(alice, tasks, "Hold", "Then: Hold")
    draft = await alice.fill("Hold", tasks, turns="2")
    stage.keep_button(alice, draft, "Edit", "Defend · 1/27", "the ford")
    opened = await alice.click("Edit the alternative", draft)
    stage.keep_form(alice, opened, {"turns": "3"}, "the ford\nAfter 3 turns: **Hold**", "The map")
    opened = await alice.click("Edit", draft)
    stage.keep_form(alice, opened, {"position": "the mill"}, "the mill\nAfter 3 turns")
    stage.keep_button(alice, draft, "Remove the map", "[Edit] [Edit the alternative]")
    stage.keep_button(alice, draft, "Remove the alternative", "[Add an alternative]")
    stage.to_finish("Turn 1: the markers")
    stage.keep_button(alice, draft, "Give the order", "no. 2 is given to 1/27")
    stage.keep_button(carol, await carol.type("orders desk"), "Go on to turn 1", "Turn 1: markers")


async def a_list_of_opening_orders(stage):
    """Alice's list has a name in doubt, Bob's a detail missing, and the umpire's is clear."""
    alice, bob, carol = stage.alice, stage.bob, stage.carol
    await orders.mustered(stage)
    await orders.begin(stage)
    label = "Write them as a list"
    named = await alice.fill(label, await alice.type("orders give"), orders="Morrel hold")
    undone = await alice.press("Leave it out", await alice.fill(label, orders="Murat hold"))
    short = await bob.fill(label, await bob.type("orders give"), orders="1/40 attack north")
    roll = await carol.type("orders give", side="Britain")
    clear = await carol.fill(label, roll, orders="Rowan hold")

    stage.keep_button(alice, await alice.type("orders give"), label, "Opening orders")
    opened = await alice.click(label, await alice.type("orders give"))
    stage.keep_form(alice, opened, {"orders": "1/45 hold"}, "1/45: **Hold**")
    stage.keep_button(alice, named, "Correct the list", "Morrel hold")
    opened = await alice.click("Correct the list", named)
    stage.keep_form(alice, opened, {"orders": "2/45 hold"}, "2/45: **Hold**")
    stage.keep_button(alice, named, "Brigade Morel", "1/27", "**Hold**")
    stage.keep_button(alice, undone, "Undo my last answer", "What did you mean by “Murat”?")
    stage.keep_button(bob, short, "Fill it in", "north")
    opened = await bob.click("Fill it in", short)
    stage.keep_form(bob, opened, {"limit": "the wood"}, "north, as far as the wood")
    await carol.press(
        "Give these orders",
        await carol.fill(
            label, await carol.type("orders give", side="Britain"), orders="Pell hold"
        ),
    )
    stage.to_finish("Turn 1: the markers")
    stage.keep_button(carol, clear, "Give these orders", "1 order is given")
    stage.keep_button(carol, await carol.type("orders desk"), "Go on to turn 1", "Turn 1: markers")


async def markers_being_placed(stage):
    """In turn 2. Alice has units picked, and Bob has typed a line with a slip in it."""
    alice, bob, carol = stage.alice, stage.bob, stage.carol
    await orders.at_turn_one(stage, units=60)
    await orders.typed(alice, "U0 move")
    await orders.next_turn(stage)
    await orders.typed(alice, "U1 rest")
    panel = await alice.choose(await orders.panel(alice), "U0", "U1")
    slip = await orders.typed(bob, "V0 Brigde fire")

    stage.keep_button(alice, panel, "Show all", "**Rest** (1): U1", "U59")
    stage.keep_button(alice, panel, "Clear", "(60)")
    stage.keep_pick(alice, panel, ["U2", "U3"], "The next marker goes to U2, U3")
    stage.keep_button(bob, slip, "Correct it", "V0 Brigde fire")
    stage.keep_button(bob, slip, slip.buttons[0], "**Fire** (5)")
    stage.keep_button(bob, slip, "Back", "Turn 2: markers", "**Fire** (5)")
    opened = await bob.click("Type a line", await orders.panel(bob))
    stage.keep_form(bob, opened, {"line": "V7 rest"}, "**Rest** (1): V7")
    stage.afresh()
    stage.keep_button(alice, panel, "Same as last turn", "**Move** (1): U0")
    stage.to_finish("Turn 2: the markers")
    stage.keep_button(alice, panel, "Fire", "**Fire** (2): U0, U1")
    stage.keep_button(alice, panel, "Lock", "Recorded")
    stage.keep_button(carol, await carol.type("orders desk"), "Reveal now", "U0, U1")


async def aides_and_the_checklist(stage):
    """At the end of turn 3, with dispatches riding, waiting, spoken and captured."""
    alice, carol = stage.alice, stage.carol
    await orders.mustered(stage, **{"Order test": "the umpire decides"})
    await orders.shared_out(stage)
    draft = await drafted(alice, "14e Dragons", "Hold")
    draft = await alice.fill(
        "Exploit", await alice.press("Add an alternative", draft), event="the line breaks"
    )
    await alice.press("Give the order", draft)
    await orders.begin(stage)
    await orders.go_on(stage)
    mapped = await drafted(alice, "1/45", "Defend", position="the ford", map=_sketch())
    await alice.fill("Send an aide", mapped)
    await carol.press("Capture him", await orders.first_aide(stage))
    await alice.fill("Send an aide", await drafted(alice, "1/27", "Defend", position="the mill"))
    await orders.next_turn(stage)
    await orders.next_turn(stage)
    await alice.press("By voice", await drafted(alice, "2e Hussards", "Exploit"))
    for hill in range(1, 9):
        order = await drafted(
            alice, "2/45", "Defend", position=f"hill {hill}, from the orchard to the lane"
        )
        await alice.fill("Send an aide", order, paces="900")
    unsent = await drafted(alice, "1/45", "Defend", position="the bridge")
    await orders.go_on(stage)
    await orders.record(stage, "France", "1/27 square; 2/45 tired")

    await _keep_the_players_papers(stage)
    await _keep_the_checklist(stage)
    stage.keep_button(alice, unsent, "Send an aide", "Send an aide")
    opened = await alice.click("Send an aide", unsent)
    stage.keep_form(alice, opened, {"paces": "700"}, "on its way to 1/45", "**turn 8**")
    stage.to_finish("Turn 4: the markers")
    stage.keep_button(carol, await carol.type("orders desk"), "End the turn", "Turn 4: markers")


async def _keep_the_players_papers(stage):
    alice, bob, dave = stage.alice, stage.bob, stage.dave
    stage.keep_button(
        dave, stage.newest(dave, "My notes"), "My notes", "Turn 3: your notes", "1/27"
    )
    roll = await bob.type("orders give")
    stage.keep_button(bob, roll, "Dispatches", "Dispatches of Britain", "Captured")
    stage.keep_button(bob, await bob.press("Dispatches", roll), "Open", "the ford", "The map")
    listing = await dave.press("Dispatches", await dave.type("orders give"))
    stage.keep_button(dave, listing, "Open", "**Defend** the mill")
    waiting = await dave.press("Open", listing)
    stage.keep_button(dave, waiting, "Pass it on", "Pass it on")
    stage.keep_form(dave, await dave.click("Pass it on", waiting), {"paces": "500"}, "Done", "mill")
    spoken = await alice.press("Open", await alice.type("orders why", unit="2e Hussards"))
    stage.keep_button(alice, spoken, "Write it down", "put in writing by France")
    unit = await alice.type("orders give", unit="14e Dragons")
    stage.keep_button(alice, unit, "Ask to switch to the alternative", "Done", "the line breaks")


async def _keep_the_checklist(stage):
    carol = stage.carol
    page = await carol.type("orders desk")
    aide = next(option for option in page.options if option.endswith("→ 2/45"))
    stage.keep_button(carol, page, "Show all", "hill 8", "Claimed by France · 14e Dragons")
    stage.keep_pick(carol, page, aide, "**Defend** hill 1")
    for ticked in ("France · 2e Hussards", "France · 14e Dragons: the line breaks"):
        stage.keep_pick(carol, page, ticked, f"[{ticked} ▾]")
    stage.keep_button(carol, page, "Record: France", "The state of France", "in square")
    ride = await carol.choose(page, aide)
    stage.keep_button(carol, ride, "A turn later", "hill 1", "in turn 7")
    stage.keep_button(carol, ride, "Lose him", "**To be lost**")
    record = await carol.press("Record: France", await carol.type("orders desk"))
    record = await carol.choose(record, "1/45")
    stage.keep_pick(carol, record, "destroyed", "✅ 1/45: destroyed")
    stage.keep_button(carol, record, "Desk", "Turn 3: on the table")


async def losses_and_morale(stage):
    """In turn 1, with targets revealed, a general dead, and one morale test of several rolled."""
    alice, carol = stage.alice, stage.carol
    await orders.at_turn_one(stage)
    await orders.typed(alice, "all move to the ford; 1/45 form square")
    await orders.go_on(stage)
    await carol.press("🎲 1/27", await carol.type("orders desk"))
    record = await orders.record(stage, "France", "1/27 -2 disordered; Morel killed")

    stage.keep_pick(carol, record, "France (Alice)", "France (Alice) has that command")
    page = await carol.type("orders desk")
    stage.keep_button(carol, page, "All morale tests", "Morale tests", "14e Dragons")
    stage.keep_button(carol, page, "🎲 2/27", "France · 2/27 · 🎲")


async def targets_being_named(stage):
    alice = stage.alice
    await orders.at_turn_one(stage)
    panel = await orders.typed(alice, "1/27 fire")
    opened = await alice.click("Targets", panel)
    [key] = (label["component"]["custom_id"] for label in opened.modal["components"])
    await alice.submit(opened, **{key: "the wood"})
    panel = await orders.panel(alice)
    stage.keep_button(alice, panel, "Targets", "Targets and destinations")
    stage.keep_form(
        alice, await alice.click("Targets", panel), {key: "the mill"}, "Fire → the mill"
    )


async def a_blind_battle_ended(stage):
    alice = stage.alice
    await orders.at_turn_one(stage, **{"Blind game": "on", "Order test": "the unit rolls"})
    await alice.press("In person", await drafted(alice, "14e Dragons", "Exploit"))
    await alice.press("Lock", await orders.typed(alice, "guns fire; cavalry move"))
    await orders.next_turn(stage)
    await desk.end(stage)
    debrief = await stage.dave.type("orders debrief")
    stage.keep_button(stage.dave, debrief, "Read them", "14e Dragons", "**Exploit**")


async def second_thoughts(stage):
    """A unit was added, an aide delayed and an order written down. Turn 2 has a marker cleared."""
    alice, carol = stage.alice, stage.carol
    await orders.mustered(stage)
    await alice.type("orders add", name="Sappers", kind="engineers")
    await orders.shared_out(stage)
    await orders.begin(stage)
    await alice.press("Give the order", await drafted(alice, "1/27", "Hold"))
    await orders.go_on(stage)
    await alice.press("By voice", await drafted(alice, "2e Hussards", "Exploit"))
    spoken = await alice.press("Open", await alice.type("orders why", unit="2e Hussards"))
    await alice.press("Write it down", spoken)
    await alice.fill("Send an aide", await drafted(alice, "2/45", "Hold"), paces="900")
    await carol.press("A turn later", await orders.first_aide(stage))
    await orders.typed(alice, "guns fire")
    await orders.next_turn(stage)
    panel = await alice.press("Same as last turn", await orders.panel(alice))
    await alice.press("Clear", await alice.choose(panel, panel.options[0]))


SCENES = (
    armies_mustering,
    armies_ready,
    opening_orders,
    a_list_of_opening_orders,
    markers_being_placed,
    aides_and_the_checklist,
    losses_and_morale,
    targets_being_named,
    a_blind_battle_ended,
    second_thoughts,
)
