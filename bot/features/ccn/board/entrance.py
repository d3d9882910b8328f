"""The buttons of a board game's status."""

from bot.engine import GameView
from bot.features.ccn.board.hand import turn_panel
from bot.features.ccn.standing import HAND
from bot.gateway import Call, route
from bot.i18n import _
from bot.message import Button, Note
from rules.ccn.board.play.contest import BoardView


def status_buttons(game: GameView) -> Note:
    if game.is_over or not isinstance(game.own, BoardView):
        return Note()
    return Note(
        None if game.my_prompts() else Button(_("The board"), position.id(game.id)),
        Button(_("My hand"), HAND.id(game.id)) if game.own.hands else None,
    )


@route("board-position")
async def position(call: Call, game_id: int) -> Note:
    return turn_panel(await call.games.view(game_id))
