"""The next step, for a reply that has no page of its own to show."""

from bot.engine.model.game import Game, Status
from bot.engine.model.people import side_party
from bot.gateway.call import Call
from bot.i18n import _
from bot.message import Note, listed
from bot.screens.prompts import next_step, waiting_for
from bot.screens.scene import Scene


def idle_hint(call: Call, game: Game) -> Note:
    """Made only of what anyone may know, and of the caller's own role."""
    user_id = call.caller.user_id
    if game.status not in Status.unfinished():
        return next_step(game, user_id)
    if game.status is Status.PAUSED:
        return Note(_("The game is paused until `/game resume`."))
    if game.running:
        return Note(*(waiting_for(game, running) for running in game.running))
    person = game.find(user_id)
    is_umpire = bool(person and person.umpire)
    features = call.interaction.client.features
    steps = next((feature.idle_hint for feature in features if feature.kind == game.kind), None)
    return Note(
        _seats_to_fill(game) if is_umpire or not game.umpires else None,
        _(steps.umpire if is_umpire else steps.player) if steps else None,
    )


def _seats_to_fill(game: Game) -> str:
    held = {seat.side for seat in game.seats if seat.holder or seat.computer}
    if game.steps and len(held) > 1:  # Under way, so the others are empty by choice.
        return ""
    scene, sides = Scene(game), range(1, len(game.sides) + 1)
    empty = listed(scene.side(side_party(side)) for side in sides if side not in held)
    return empty and _("With no player: {sides}. `/game seat` gives one.", sides=empty)
