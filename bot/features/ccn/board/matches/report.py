"""The message that brings the after-action report."""

from bot.features.ccn.board.hand import board_of
from bot.features.ccn.board.matches.report_file import report_file
from bot.gateway import Call, route
from bot.i18n import _
from bot.message import Button, Note
from bot.screens import Scene


def report_button(game_id: int) -> Button:
    return Button(_("After-action report"), report.id(game_id))


@route("board-report", in_place=False)
async def report(call: Call, game_id: int) -> Note:
    game = await call.games.whole_view(game_id)
    board_of(game)  # Refuses before the deal.
    written = await call.games.records.retold(game, report_file)
    return Note(
        "### " + _("After-action report: {game}", game=Scene(game).title),
        _("The file tells the battle turn by turn. Download it, and open it in a browser."),
        written.note,
    )
