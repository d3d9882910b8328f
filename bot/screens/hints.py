"""The next step, for a reply that has no page of its own to show."""

from bot.engine import GameView, Status, side_party
from bot.gateway import Call
from bot.i18n import _
from bot.message import Note, listed
from bot.screens.links import seats_button
from bot.screens.questions.prompts import next_step, waiting_for
from bot.screens.scene import Scene


def idle_hint(call: Call, game: GameView) -> Note:
    """What the game waits for or, if nothing, what the caller could do next."""
    if game.is_over:
        return next_step(game)
    if game.status is Status.PAUSED:
        return Note(_("The game is paused until `/game resume`."))
    if game.waits:
        return Note(*(waiting_for(game, wait) for wait in game.waits))
    seats = seats_button(game) if game.has_say(call.caller) and _seats_to_fill(game) else None
    return Note(idle_text(call, game), seats, game_buttons(call, game))


def game_buttons(call: Call, game: GameView) -> Note:
    """The buttons that a game's own feature offers this viewer."""
    feature = call.feature(game.kind)
    return feature.buttons(game) if feature and feature.buttons else Note()


def idle_text(call: Call, game: GameView) -> Note:
    """What the caller could do next in a game that waits for nothing."""
    feature = call.feature(game.kind)
    hints = feature.idle_hint if feature else None
    return Note(
        _seats_to_fill(game) if game.is_umpire or not game.is_umpired else None,
        _(hints.umpire if game.is_umpire else hints.player) if hints else None,
    )


def _seats_to_fill(game: GameView) -> str:
    held = {seat.side for seat in game.seats if seat.holder or seat.computer}
    if game.steps and len(held) > 1:  # Under way, so the others are empty by choice.
        return ""
    scene, sides = Scene(game), range(1, len(game.sides) + 1)
    empty = listed(scene.side(side_party(side)) for side in sides if side not in held)
    return empty and _("With no player: {sides}. **Seats and pace** invites players.", sides=empty)
