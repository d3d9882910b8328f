"""Scenes of Commands & Colors played on the bot's board."""

from tests.harness import board
from tests.harness.board import SKIRMISH, typed
from tests.releases.scenes.chosen_dice import next_rolls

CROWDED = """
title: Crowded
banners: 9
first: south
[south]
name: Britain
cards: 4
British light cavalry: G4
British line: C4
British leader: C4
[north]
name: France
cards: 4
French line: G5 C5
French grenadiers: H6
French leader: G5
"""


async def umpired(stage):
    """Only a game with an umpire can be exported while it is under way."""
    await stage.uma.type("game umpire", person=stage.carol)
    await stage.carol.press("Accept")


async def _press(player, label=None):
    """On the player's turn page: this button, or else the first."""
    page = await board.turn(player)
    return await player.press(label or page.buttons[0], page)


async def scenarios_being_chosen(stage):
    """One challenge was declined and one game won. Another is being set up."""
    alice, bob = stage.alice, stage.bob
    stage.in_charge = "Uma"
    file = ("skirmish.txt", SKIRMISH.encode())
    await alice.press("Begin", await alice.type("board start", opponent=bob, file=file))
    await bob.press("Decline")
    short = SKIRMISH.replace("banners: 2", "banners: 1").replace("cards: 4", "cards: 8", 1)
    await board.dealt(stage, short)  # By chance, but so large a hand has a card for the centre.
    await alice.press(next(card for card in alice.dms[-1].buttons if "centre" in card))
    await typed(alice, "F4xG5")
    await next_rolls(stage, "IIII")
    await bob.press("Stand")

    page = await alice.type("board start", opponent=bob)
    stage.keep_button(alice, page, "Download", "against Bob", "(a file)")
    stage.keep_button(alice, page, "Take the other side", "You play **")
    last = page.menus[0].options[-1].label
    stage.keep_pick(alice, page, last, f"### {last}")
    own = await alice.type("board start", opponent=bob, file=file)
    stage.keep_button(alice, own, "Begin", "Skirmish", "France (Bob) to accept")


async def in_mid_turn(stage):
    """Alice has ordered three units. Bob has left standing instructions."""
    alice, bob = stage.alice, stage.bob
    await board.begun(stage, scenario=SKIRMISH.replace("E3", "E5"))
    await umpired(stage)
    hand = await bob.type("board hand")
    stage.keep_button(bob, hand, "Key to the board", "(picture:")
    stage.keep_button(bob, hand, "Standing instructions", "[Retreats: take the safest hex ▾]")
    standing = await bob.press("Standing instructions", hand)
    standing = await bob.choose(standing, "Retreats: take the safest hex")
    stage.keep_button(bob, standing, "Back", "The hand of France", "Bombard")
    await alice.press("Attack, centre")
    panel = await typed(alice, "F4 E5 H4")

    stage.keep_pick(alice, panel, "H4 line (4)", "Where does H4 line (4) go?", nth=1)
    stage.keep_pick(alice, panel, "F4 line (4) × G5 line (4)", "### Melee", "**4 dice**")
    stage.keep_button(alice, panel, "End the turn", "You can still attack from")
    attack = await alice.choose(await board.turn(alice), "F4 line (4) × G5 line (4)")
    stage.keep_pick(alice, attack, "E5 foot artillery (3)", "**7 dice**")
    stage.keep_button(alice, attack, "Back", "Ordered: 3 of 3")
    stage.keep_button(alice, attack, "Whole board", "### Melee", "[Enlarge]")
    stage.keep_button(alice, panel, "Whole board", "(picture:", "[Back]")
    stage.keep_pick(alice, panel, "G3 light cavalry (3)", "Ordered: 1 of 3")
    stage.afresh()
    ends = await alice.choose(await board.turn(alice), "H4 line (4)", nth=1)
    stage.keep_button(alice, ends, "Whole board", "Where does H4 line (4) go?", "[Enlarge]")
    stage.keep_button(alice, ends, "H5 🎯", "H4 → H5")
    stage.afresh()
    opened = await alice.click("Type a line", await board.turn(alice))
    stage.keep_form(alice, opened, {"line": "H4-H5"}, "H4 → H5")
    stage.to_finish("Turn 2")
    stage.keep_button(alice, attack, "Attack", "**F4** British line against **G5** French line")


async def after_every_question(stage):
    """Its snapshots hold each kind of question, and it waits for a scout's card to be kept."""
    alice, bob = stage.alice, stage.bob
    south = ("forward", "scout_right", "short_supply", "elan")
    await board.begun(stage, south, ("rally", "probe_left", "bombard", "probe_right"), CROWDED)
    await umpired(stage)
    await _press(alice, "Forward")
    await typed(alice, "C4xC5")
    await next_rolls(stage, "ICCC")
    await _press(bob, "Stand")
    await next_rolls(stage, "FCCC")
    await _press(bob, "Battle back")
    await _press(alice, "Ignore none")
    await _press(alice)
    await typed(alice, "G4xG5")
    await next_rolls(stage, "IIF CC")
    await _press(bob, "Stand")
    await _press(bob, "Ignore none")
    await _press(bob)
    await _press(alice, "Stay")
    await next_rolls(stage, "ICCC")
    await _press(bob, "Rally")
    await _press(bob)
    await board.end_turn(bob, await board.turn(bob))
    await _press(alice, "Short Supply")
    await _press(alice, "H6 French grenadiers (4)")
    await _press(bob)
    await _press(bob, "Bombard")
    await board.end_turn(bob, await board.turn(bob))
    keep = await _press(alice, "Scout, right")

    stage.to_finish("Turn 6")
    stage.keep_button(alice, keep, keep.buttons[0], "Play a card")


async def a_leader_fleeing(stage):
    """In mid-combat, after a move, on a field with an objective."""
    await board.begun(stage, scenario=SKIRMISH + "French leader: H5\nobjective: G2\n")
    await umpired(stage)
    await stage.alice.press("Attack, centre")
    await next_rolls(stage, "AAAA")
    await typed(stage.alice, "F4 G3-G4 H4xH5")
    stage.to_finish("Turn 2")
    stage.keep_button(stage.bob, stage.bob.dms[-1], "H8", "H5 ↩️ H8")


SCENES = (scenarios_being_chosen, in_mid_turn, after_every_question, a_leader_fleeing)
