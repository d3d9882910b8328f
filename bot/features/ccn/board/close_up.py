"""The picture that goes with a turn's question."""

from typing import Any

from bot.features.ccn.board.picture import board_picture
from bot.message import Note
from rules.ccn.board.play.questions import ChooseHex
from rules.ccn.board.progress import Progress
from rules.table import Question


def turn_picture(progress: Progress, viewer: int, asked: Question[Any] | None) -> Note:
    """The board from the viewer's side, with any hexes that he is asked about marked."""
    lit = asked.hexes if isinstance(asked, ChooseHex) else ()
    return Note(board_picture(progress.field, viewer, trail=progress.trail, lit=lit))
