"""Orders of battle as files: reading one, writing one, and the examples."""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files

from bot.errors import Refused
from bot.features.orders.armies.oob_words import RowRemark, refusal_text, worded
from bot.i18n import _
from bot.sheets import read_sheets, write_sheet
from rules.orders.model.roster import Roster
from rules.orders.oob.doubts import Doubts, doubts_of
from rules.orders.oob.hints import NO_HINTS, Hints
from rules.orders.oob.reading import read_roster
from rules.orders.oob.writing import roster_rows
from rules.refusals import Malformed

_EXAMPLES = ("french.csv", "british.csv")


@dataclass(frozen=True)
class Reading:
    roster: Roster
    problems: tuple[RowRemark, ...]
    """Rows that were not understood. While there are any, the roster is only a preview."""
    notes: tuple[RowRemark, ...]
    guessed_encoding: str | None
    """The encoding of a text file that is not Unicode."""
    doubts: Doubts


class NoArmyFound(Refused):
    """The refusal of a sheet that might be read if the user said which column is which."""

    def __init__(self, text: str, doubts: Doubts) -> None:
        super().__init__(text)
        self.doubts = doubts


def read_oob(data: bytes, hints: Hints = NO_HINTS) -> Reading:
    """Read the roster and each row's problems. Refuses a file that cannot be read at all."""
    file = read_sheets(data)
    try:
        roster, report = read_roster(file.sheets, untitled, hints)
    except Malformed as refusal:
        raise NoArmyFound(refusal_text(refusal), doubts_of(file.sheets, hints, None)) from None
    problems, notes = worded(report.problems), worded(report.notes)
    doubts = doubts_of(file.sheets, hints, report)
    return Reading(roster, problems, notes, file.guessed_encoding, doubts)


def untitled(number: int) -> str:
    return _("Column {number}", number=number)


def write_oob(roster: Roster, losses: Mapping[int, int] | None = None) -> bytes:
    """Write CSV that reads back as the same army, with each unit's losses if it has any."""
    return write_sheet(roster_rows(roster, _read_back, losses))


def _read_back(rows: list[list[str]]) -> Roster | None:
    try:
        reading = read_oob(write_sheet(rows))
    except Refused:
        return None
    return None if reading.problems else reading.roster


def example(number: int) -> bytes:
    """A small army to start with: 0 is French and 1 British."""
    return (files("bot.features.orders.armies") / "examples" / _EXAMPLES[number]).read_bytes()
