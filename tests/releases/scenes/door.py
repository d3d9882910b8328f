"""Scenes of `/play`, `/help` and the buttons of a status."""

from tests.harness import campaign, desk
from tests.harness.door import member_menu, pick_member, status, umpired, ways


async def ways_to_begin(stage):
    """Alice is at the chits of a battle against the computer, with ready forces."""
    alice, bob, carol, dave = stage.alice, stage.bob, stage.carol, stage.dave
    stage.in_charge = "Uma"
    naval = await ways(alice, "Naval battle")
    chits = await alice.press("Fight now", naval)

    topics = await bob.type("help")
    stage.keep_button(bob, topics, "Play", "Begin a game")
    stage.keep_button(bob, topics, "Dice", "`/roll`")
    stage.keep_button(bob, await bob.type("play"), "Land battle", "Against the computer")
    stage.keep_button(bob, naval, "Fight now", "Pick your chit")
    stage.keep_button(dave, naval, "Choose the forces", "the computer admiral")
    stage.keep_member(alice, member_menu(naval, "Choose"), bob, "Challenge sent")
    stage.keep_button(carol, naval, "Umpire it", "Britain, France")
    form = await carol.click("Umpire it", await ways(carol, "Orders and markers"))
    stage.keep_form(carol, form, {"name": "Talavera"}, "Talavera", "Allies: pick a player")
    page = await ways(carol, "Campaign")
    stage.keep_button(carol, page, "Umpire it", "1805")
    stage.keep_form(carol, await carol.click("Umpire it", page), {"month": "8"}, "August 1805")

    page = await ways(alice, "C&C, your own board")
    stage.keep_member(alice, member_menu(page, "Choose"), bob, "You play **Bob**")
    page = await pick_member(alice, page, "Choose", bob)
    stage.keep_button(alice, page, "Declare a combat", "Melee")
    units = {"attacker": "French line", "defender": "British line"}
    stage.keep_form(alice, await alice.click("Declare a combat", page), units, "British line")
    stage.to_finish("picked **Melee**")
    stage.keep_button(alice, chits, "Melee", "picked **Melee**")


async def seats_and_pace(stage):
    """Alice and Bob are in a series of naval battles, and Dave has yet to accept."""
    carol = stage.carol
    panel = await umpired(carol, "Naval battle", {"Britain": stage.alice, "France": stage.bob})
    panel = await pick_member(carol, panel, "✓ France", stage.dave)
    panel = await carol.choose(panel, "1 day for each question")

    stage.keep_member(carol, member_menu(panel, "✓ Britain"), stage.uma, "Uma joins Britain")
    stage.keep_pick(carol, panel, "Dave", "Dave leaves the game")
    stage.keep_pick(carol, panel, "3 days for each question", "allows 3 days")
    stage.keep_pick(carol, panel, panel.options[-1], "default")
    stage.keep_button(carol, panel, "Done", "Umpire: Carol")
    shown = await status(carol)
    stage.keep_button(carol, shown, "Seats and pace", "Pick a player for each side")
    stage.keep_button(carol, shown, "New battle", "Britain (Alice")
    stage.keep_form(carol, await carol.click("New battle", shown), {}, "to accept or decline")
    stage.keep_button(carol, shown, "More…", "[End it]")
    more = await carol.press("More…", await status(carol))
    stage.keep_button(carol, more, "House rules", "By default")
    stage.keep_pick(carol, more, "Britain: Alice", "Who takes over from **Alice**")
    leaving = await carol.choose(more, "Britain: Alice")
    stage.keep_member(carol, member_menu(leaving, "Choose"), stage.dave, "Dave replaces Alice")
    rules = await carol.press("House rules", await carol.press("More…", await status(carol)))
    stage.keep_pick(carol, rules, rules.options[0], "Its new value")
    values = await carol.choose(rules, rules.options[0])
    stage.keep_pick(carol, values, values.options[-1], "keeps its rules")
    stage.keep_button(carol, await carol.press("More…", shown), "Pause", "The game is paused")


async def buttons_of_each_status(stage):
    """Game 1 is a finished battle of orders, 2 is on the players' own board, and 3 a campaign."""
    alice, bob, carol = stage.alice, stage.bob, stage.carol
    await desk.founded(stage, "orders")
    await desk.end(stage)
    stage.keep_button(alice, await alice.type("game status"), "Debrief", "### Debrief")
    await desk.founded(stage, "ccn")
    stage.keep_button(alice, await status(alice), "Score", "Banners")

    await umpired(carol, "Campaign", {"Britain": alice, "France": bob})
    for player in (alice, bob):
        await campaign.form(player, "5S")
    stage.keep_pick(alice, await alice.type("game status", game=3), "Cadiz", "A battle: Cadiz")
    shown = await carol.type("game status", game=3)
    stage.keep_button(carol, shown, "End the month", "Go on to February 1805")


async def the_board_from_its_status(stage):
    stage.in_charge = "Uma"
    await stage.alice.press("Begin", await ways(stage.alice, "C&C, played here"))
    stage.keep_button(stage.bob, await stage.bob.type("game status"), "The board", "Waiting for")


SCENES = (ways_to_begin, seats_and_pace, buttons_of_each_status, the_board_from_its_status)
