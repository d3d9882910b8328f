"""The message that brings the after-action report."""

from bot.features.ccn.board.hand import board_of
from bot.features.ccn.board.matches.report_file import report_file
from bot.gateway import Call, route
from bot.i18n import _
from bot.message import Button, Note
from bot.screens import Scene

_QUICKLY_DRAWN = 5
"""More boards than this would hold up the thread that draws for every game."""


def report_button(game_id: int) -> Button:
    return Button(_("After-action report"), report.id(game_id))


@route("board-report", in_place=False)
async def report(call: Call, game_id: int) -> Note:
    game = await call.games.whole_view(game_id)
    is_long = len(board_of(game).chronicle.turns) > _QUICKLY_DRAWN
    written = await call.games.records.retold(game, report_file, is_long=is_long)
    return Note(
        "### " + _("After-action report: {game}", game=Scene(game).title),
        written.note,
    )
