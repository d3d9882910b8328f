"""Letting the computer play for an absentee: for the turn under way, or from now on."""

from collections.abc import Iterator

from bot.engine import GameView, WaitView, can_stand_in, side_party
from bot.engine.rulings.pacing import LeaveToComputer
from bot.engine.rulings.seating import HandToComputer
from bot.errors import Refused
from bot.gateway import Call, route
from bot.i18n import _
from bot.message import Button, Note
from bot.screens import Scene, confirmation, describes, rule


@describes
def _left(ruling: LeaveToComputer, scene: Scene) -> str:
    return _("The computer plays for {who} until this turn ends.", who=scene.who(ruling.party))


@describes
def _handed(ruling: HandToComputer, scene: Scene) -> str:
    return _("The computer takes over {side}.", side=scene.side(side_party(ruling.side)))


def stand_in_buttons(game: GameView, wait: WaitView) -> Iterator[Button]:
    """The ways in which the computer could take a wait up. Most games have none."""
    late = next((each for each in wait.owed if not game.is_computers(each.to)), None)
    if late and can_stand_in(wait.procedure):
        yield Button(_("Computer: this turn"), leave.id(game.id, late.token))
        if not any(seat.computer for seat in game.seats):
            side = Scene(game).sides.index(late.to) + 1
            yield Button(_("Computer: from now on"), ask.id(game.id, side))


@route("computer-turn")
async def leave(call: Call, game_id: int, token: str) -> Note:
    game = await call.games.view(game_id)
    for prompt in (each for wait in game.waits for each in wait.owed if each.token == token):
        return await rule(call, game_id, LeaveToComputer(prompt.to, token))
    raise Refused(_("That is already over. `/game status` shows where the game stands."))


@route("computer-side-ask")
async def ask(call: Call, game_id: int, side: int) -> Note:
    warning = _(
        "The computer will take the seat of {who}. `/game seat` can give it back.",
        who=Scene(await call.games.view(game_id)).who(side_party(side)),
    )
    return confirmation(warning, label=_("Hand it over"), id=hand_over.id(game_id, side))


@route("computer-side")
async def hand_over(call: Call, game_id: int, side: int) -> Note:
    return await rule(call, game_id, HandToComputer(side))
