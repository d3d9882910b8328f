"""Scenes of a scenario's special rules, and of presets."""

from tests.harness import board
from tests.harness.board import SKIRMISH, typed
from tests.releases.scenes.board import umpired
from tests.releases.scenes.chosen_dice import next_rolls

HOLD = "Hold: square, always play First Strike"
RUSSIANS = SKIRMISH.replace("French", "Russian").replace("France", "Russia") + "Mother Russia: yes"
RAID = """
title: Raid
banners: 4
first: south
[south]
name: Britain
cards: 4
British light cavalry: G4
British line: F4
British rifles: G9
exit: G9, worth 2
impetuous cavalry: British
[north]
name: France
cards: 4
French line: G5(1) A9
guerrillas: 2
objective: F4, cleared, at once, sudden death
"""


async def the_mother_russia_roll(stage):
    """Bob has spent one result."""
    alice, bob = stage.alice, stage.bob
    file = ("russians.txt", RUSSIANS.encode())
    await alice.press("Begin", await alice.type("board start", opponent=bob, file=file))
    await next_rolls(stage, "IIIC")
    await bob.press("Accept")
    await umpired(stage)
    panel = await bob.choose(await board.turn(bob), "G5 line (3)")
    stage.keep_pick(bob, panel, "F6 line (3)", "F6 · Line: +1 block")
    stage.to_finish("Turn 1")
    stage.keep_button(bob, panel, "Place the rest for me", "Cossacks", "Play a card")


async def after_every_special_rule(stage):
    """Its snapshots hold each rule's question, and it waits for Bob's guerrillas."""
    alice, bob = stage.alice, stage.bob
    south = ("forward", "attack_centre", "probe_centre", "probe_right")
    await board.begun(stage, south, ("scout_centre", "probe_left", "bombard", "rally"), RAID)
    await umpired(stage)
    await alice.press("Attack, centre", await board.turn(alice))
    await next_rolls(stage, "S III")
    await bob.press("Spend a counter", await board.turn(bob))
    await alice.press("Take back", await typed(alice, "F4-F3"))
    await typed(alice, "G9-off G4xG5")
    await bob.press("Stand", await board.turn(bob))
    await alice.press("G6", await board.turn(alice))
    await bob.press("Scout, centre", await board.turn(bob))
    await bob.press("A card and a guerrilla counter", await board.turn(bob))
    await alice.press("Probe, centre", await board.turn(alice))

    hand = await bob.type("board hand")
    stage.keep_button(bob, hand, "The scenario", "### Raid")
    standing = await bob.press("Standing instructions", hand)
    stage.keep_pick(bob, standing, HOLD, f"Your instructions · {HOLD}")
    stage.to_finish("Turn 4")
    stage.keep_pick(bob, await board.turn(bob), HOLD, "Instructions saved")


SCENES = (the_mother_russia_roll, after_every_special_rule)
