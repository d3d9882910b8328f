"""Scenes of looking after a game: a reminder, an umpire who takes a seat, a move elsewhere."""

from bot.screens import SET_ASIDE
from tests.harness import campaign, desk


async def _waiting_for_bob(stage):
    await desk.founded(stage)
    await desk.at_the_chits(stage)
    await stage.alice.press("Melee")
    await stage.alice.type("roll", dice="d6")  # So that there is a dice record to verify.


async def a_late_player(stage):
    """Alice may remind Bob, and Carol may take a seat beside him or retire the game."""
    alice, carol = stage.alice, stage.carol
    await _waiting_for_bob(stage)

    stage.keep_button(alice, await alice.type("game status"), "Nudge", "sent them a reminder")
    warning = await carol.type("game seat", player=carol, side="France")
    stage.keep_button(carol, warning, "Take the seat", "Carol joins France")
    stage.afresh()
    exported = await carol.type("game export", full=True)
    stage.keep_button(carol, exported, "Retire it here", "goes on elsewhere")


async def an_umpire_takes_a_seat(stage):
    """Bob was nudged. Carol looked and then joined him, so Alice's chit is asked for again."""
    alice = stage.alice
    await _waiting_for_bob(stage)
    await alice.press("Nudge", await alice.type("game status"))
    await desk.second_umpire(stage)
    await stage.carol.type("game look")
    await desk.umpire_seated(stage, "France")
    stage.in_charge = "Uma"


async def a_game_readable_again(stage):
    """Carol was offered a way to end a game that an earlier release could not read."""
    await _waiting_for_bob(stage)
    [(game_id,)] = stage.world.sql("SELECT id FROM games WHERE server_id = ?", stage.guild.id)
    stage.keep_id(stage.carol, "End it", SET_ASIDE.id(game_id), "can be read again")


async def books_rolled_back(stage):
    """A rollback has dropped a fleet that Dave formed, and he has been told so."""
    await campaign.started(stage)
    await campaign.advance(stage.carol)
    await campaign.form(stage.dave, "5S", "Ferrol")
    await desk.roll_back(stage.carol)
    await stage.alice.type("roll", dice="d6")


SCENES = (a_late_player, an_umpire_takes_a_seat, a_game_readable_again, books_rolled_back)
