"""Reads each row on its own, before its place in the army is known."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from rules.names import fold
from rules.orders.model.roster import RATINGS, Arm, Formation, Level
from rules.orders.oob.header import Header
from rules.orders.oob.remarks import Aside, Fault, Report, brief
from rules.orders.oob.vocabulary import (
    ARMS,
    FORMATIONS,
    GENERALS,
    LEVELS,
    UNITS,
    is_nothing,
)

_TOTAL = re.compile(r"((grand|sub|sous) ?)?(totals?|totaux|sum|somme)\b|.*\btotal$")
_WHOLE = re.compile(r"\+?([0-9])([.,]0+)?")


@dataclass
class Entry:
    """One row of the sheet: a unit, a commander or a heading."""

    row: int
    cells: dict[str, str]
    """Each cell as typed, by what its column holds: "name", "arm" and so on."""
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
        """A cell's text, or "" if it is a dash or another way of writing “none”."""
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
            with report.catching(number):
                entry.formation = FORMATIONS.read(entry["formation"])
        yield entry


def _reason_to_skip(entry: Entry, row: list[str], header: Header) -> Aside | None:
    if all(
        row[header.columns[key]] == header.cells[header.columns[key]] for key in ("name", "arm")
    ):
        return Aside.SKIPPED_HEADER
    if entry["arm"] or entry["level"]:
        return None
    if any(_TOTAL.match(fold(brief(cell))) for cell in row if cell):
        return Aside.SKIPPED_TOTAL
    if not any(entry[meaning] for meaning in entry.cells) or row[0].startswith("#"):
        return Aside.SKIPPED_NO_UNIT
    return None


def _read_kind(entry: Entry, report: Report) -> None:
    """Set whether a row is a unit, a general or a body. Its Arm or its Level may say which."""
    arm, level = entry["arm"], entry["level"]
    entry.is_general = any(GENERALS.get(word) for word in (arm, level) if word)
    with report.catching(entry.row):
        if arm and not entry.is_general and not LEVELS.get(arm):
            entry.is_unit = True
            entry.arm = ARMS.read(arm)
        elif level and UNITS.get(level):
            entry.is_unit = True
            report.problem(entry.row, Fault.NO_ARM, name=brief(entry.name))
        elif level and not GENERALS.get(level):
            entry.level = LEVELS.read(level)
        elif arm:
            entry.level = LEVELS.get(arm)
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
    report.problem(entry.row, Fault.BAD_RATING, typed=brief(typed))
    return None
