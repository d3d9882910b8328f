"""The routes that every page shares: giving a plan, going back, and the whole board."""

from bot.features.ccn.board.close_up import turn_picture
from bot.features.ccn.board.command_pages.codes import read_pick, read_strike
from bot.features.ccn.board.hand import board_of
from bot.gateway import Call, chosen, route
from bot.i18n import _
from bot.message import Button, Note
from bot.screens import (
    Mode,
    asked,
    controls,
    prompt_note,
    take_answer,
)
from rules.ccn.board.play.questions import Plan
from rules.ccn.board.progress import Move, Progress


@route("board-plan")
async def plan(call: Call, game_id: int, token: str, what: str, mode: Mode = Mode.OWN) -> Note:
    """Answer with `what`: `back`, `end`, an attack, or `piece>hex`, whose hex a menu may add."""
    piece, arrow, end = "".join([what, *chosen(call)]).partition(">")
    if arrow:
        place = int(end) if end.removeprefix("-").isdecimal() else None
        answer = Plan(moves=(Move(read_pick(piece), place),))
    else:
        answer = (
            Plan(take_back=what == "back") if what.isalpha() else Plan(strike=read_strike(what))
        )
    return await take_answer(call, game_id, token, mode, lambda _words, _game: answer)


@route("board-panel")
async def back(call: Call, game_id: int, token: str, mode: Mode = Mode.OWN) -> Note:
    game, wait, prompt = await asked(call, game_id, token, mode)
    return prompt_note(game, wait, prompt, controls(game, prompt, mode))


@route("board-whole")
async def whole_board(call: Call, game_id: int, token: str, mode: Mode = Mode.OWN) -> Note:
    game, _wait, prompt = await asked(call, game_id, token, mode)
    board = board_of(game)
    return Note(
        turn_picture(board.progress, board.parties.index(prompt.to), prompt.question, whole=True),
        Button(_("Back"), back.id(game_id, token, mode)),
    )


def zoom_label(*, whole: bool) -> str:
    """The button that changes a page's picture, from the `whole` board or to it."""
    return _("Enlarge") if whole else _("Whole board")


async def progress_at(call: Call, game_id: int, token: str, mode: Mode) -> Progress:
    return board_of((await asked(call, game_id, token, mode))[0]).progress
