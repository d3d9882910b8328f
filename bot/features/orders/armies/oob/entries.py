"""Each row on its own, before its place in the army is known."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.errors import Refused
from bot.features.orders.armies.oob.header import Header
from bot.features.orders.armies.oob.report import Report, brief
from bot.features.orders.armies.oob.vocabulary import (
    ARMS,
    FORMATIONS,
    GENERALS,
    LEVELS,
    UNITS,
    is_nothing,
)
from bot.i18n import _
from rules.names import fold
from rules.orders.model.roster import RATINGS, Arm, Formation, Level

_TOTAL = re.compile(r"((grand|sub|sous) ?)?(totals?|totaux|sum|somme)\b|.*\btotal$")
_WHOLE = re.compile(r"\+?([0-9])([.,]0+)?")


@dataclass
class Entry:
    row: int
    cells: dict[str, str]
    """By meaning, as typed."""
    extra: dict[str, str]
    name: str = ""
    is_unit: bool = False
    is_general: bool = False
    arm: Arm | None = None
    level: Level | None = None
    formation: Formation | None = None
    rating: int | None = None
    inherited: set[Level] = field(default_factory=set)
    """The level columns that were blank under a merged cell."""

    def __getitem__(self, meaning: str) -> str:
        """Blank too for a dash, or another way of writing “none”."""
        cell = self.cells.get(meaning, "")
        return "" if is_nothing(cell) else cell


def read_entries(rows: list[list[str]], header: Header, report: Report) -> Iterator[Entry]:
    for number, row in enumerate(rows[header.row :], header.row + 1):
        if all(map(is_nothing, row)):
            continue
        cells = {meaning: " ".join(row[at].split()) for meaning, at in header.columns.items()}
        extra = {heading: row[at] for heading, at in header.extras.items() if row[at]}
        entry = Entry(number, cells, extra, cells["name"])
        if reason := _reason_to_skip(entry, row, header):
            report.note(number, reason)
            continue
        _read_kind(entry, report)
        if not entry.is_unit:
            entry.name = entry["name"]
        entry.rating = read_rating(entry, "rating", report)
        if entry.is_unit and entry["formation"]:
            try:
                entry.formation = FORMATIONS.read(entry["formation"])
            except Refused as refused:
                report.problem(number, str(refused))
        yield entry


def _reason_to_skip(entry: Entry, row: list[str], header: Header) -> str | None:
    if all(
        row[header.columns[key]] == header.cells[header.columns[key]] for key in ("name", "arm")
    ):
        return _("Skipped a repeat of the header.")
    if entry["arm"] or entry["level"]:
        return None
    if any(_TOTAL.match(fold(brief(cell))) for cell in row if cell):
        return _("Skipped a total.")
    if not any(entry[meaning] for meaning in entry.cells) or row[0].startswith("#"):
        return _("Skipped a row that names no unit.")
    return None


def _read_kind(entry: Entry, report: Report) -> None:
    """The Arm column also says “general” or “brigade”, in a file without a Level column."""
    arm, level = entry["arm"], entry["level"]
    entry.is_general = any(GENERALS.get(word) for word in (arm, level) if word)
    try:
        if arm and not entry.is_general and not LEVELS.get(arm):
            entry.is_unit = True
            entry.arm = ARMS.read(arm)
        elif level and UNITS.get(level):
            entry.is_unit = True
            report.problem(entry.row, no_arm(entry))
        elif level and not GENERALS.get(level):
            entry.level = LEVELS.read(level)
        elif arm:
            entry.level = LEVELS.get(arm)
    except Refused as refused:
        report.problem(entry.row, str(refused))
    # “1st Brigade, infantry” is a body all the same; a regiment may well fight as one unit.
    if entry.arm and level and LEVELS.get(level) not in (None, Level.REGIMENT):
        entry.is_unit, entry.arm, entry.level = False, None, LEVELS.get(level)


def read_rating(entry: Entry, meaning: str, report: Report) -> int | None:
    typed = entry[meaning]
    if not typed:
        return None
    whole = _WHOLE.fullmatch(unicodedata.normalize("NFKC", typed))
    if whole and int(whole[1]) in RATINGS:
        return int(whole[1])
    fault = _("A command rating is a whole number from 0 to 5, not “{typed}”.", typed=brief(typed))
    report.problem(entry.row, fault)
    return None


def no_arm(entry: Entry) -> str:
    return _(
        "“{name}” has no arm. Give one such as infantry, or “general” for a commander.",
        name=brief(entry.name),
    )
