"""Scenes of finding a game on the board: the library, open challenges, the computer and matches."""

from bot.features.ccn.board.setup.links import START
from tests.harness import board
from tests.harness.board import SKIRMISH
from tests.harness.door import member_menu

FILE = ("skirmish.txt", SKIRMISH.encode())
LONGER = SKIRMISH.replace("banners: 2", "banners: 3")


async def a_library(stage):
    """Alice has saved a scenario, and has another text of the same title."""
    alice = stage.alice
    saved = await alice.press("Save", await alice.type("board start", file=FILE))
    stage.keep_id(alice, "Start", START.id(), "[Paste a scenario]")
    stage.keep_button(alice, saved, "Edit", "title: Skirmish")
    stage.keep_button(alice, saved, "Paste a scenario", "A scenario of your own")
    opened = await alice.click("Paste a scenario", saved)
    stage.keep_form(alice, opened, {"text": LONGER}, "Banners to win: 3")
    stage.keep_pick(alice, saved, "Against the computer, easy", "against the computer general")
    stage.keep_button(alice, saved, "Delete", "Delete **Skirmish**, saved by Alice")

    longer = await alice.type("board start", file=("longer.txt", LONGER.encode()))
    stage.keep_button(alice, longer, "Save", "The library has **Skirmish** already")
    asked = await alice.press("Save", longer)
    stage.keep_button(alice, asked, "Back", "Banners to win: 3")
    stage.keep_button(alice, asked, "Replace", "✅ Saved")
    stage.afresh()
    stage.keep_button(alice, await alice.press("Delete", saved), "Delete", "✅ Deleted")


async def open_challenges(stage):
    """One has been taken, and one still stands."""
    alice = stage.alice
    stage.in_charge = "Uma"
    for taker in (stage.bob, None):
        page = await alice.type("board start", file=FILE)
        await alice.press("Begin", await alice.choose(page, "Open challenge to anyone"))
        if taker:
            await taker.press("Take the challenge")
    post = stage.newest(stage.dave, "Take the challenge")
    stage.keep_button(stage.dave, post, "Take the challenge", "taken by France (Dave)")


async def half_a_match(stage):
    """Bob has conceded a rated game, and nobody has yet asked for its rematch."""
    alice, bob = stage.alice, stage.bob
    stage.in_charge = "Uma"
    await board.dealt(stage)
    page = await bob.press("Concede", await bob.type("game concede"))
    stage.keep_button(bob, page, "After-action report", "(a file)")
    stage.keep_button(alice, page, "Results", "**Alice** · **1516**")
    stage.keep_button(bob, page, "Rematch", "The second game of a match")


async def absentees(stage):
    """In the first game the computer has played one turn, and then taken a seat."""
    uma, world = stage.uma, stage.world
    stage.in_charge = "Uma"
    await board.dealt(stage)
    await uma.press("Computer: this turn", await uma.type("game answer", game=1))
    await world.wait()
    asked = await uma.press("Computer: from now on", await uma.type("game answer", game=1))
    await uma.press("Hand it over", asked)
    await world.wait()

    await board.dealt(stage)
    page = await uma.type("game answer", game=2)
    stage.keep_button(uma, page, "Computer: from now on", "will take the seat of Britain (Alice)")
    stage.keep_button(uma, page, "Computer: this turn", "until this turn ends")
    stage.afresh()
    asked = await uma.press("Computer: from now on", page)
    stage.keep_button(uma, asked, "Hand it over", "The computer takes over Britain")


async def an_opponent_to_name(stage):
    alice = stage.alice
    whom = await alice.choose(await alice.type("board start", file=FILE), "Against a member…")
    stage.keep_member(alice, member_menu(whom, "Choose"), stage.bob, "Bob", "[Begin]")


SCENES = (a_library, open_challenges, half_a_match, absentees, an_opponent_to_name)
