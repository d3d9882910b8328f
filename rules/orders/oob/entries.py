"""Reads each row on its own, before its place in the army is known."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from rules.orders.model.roster import RATINGS, Arm, Formation, Level
from rules.orders.oob.arms import sized_arm
from rules.orders.oob.header import Header
from rules.orders.oob.hints import Hints, NoArm
from rules.orders.oob.remarks import Aside, Fault, Report, brief
from rules.orders.oob.vocabulary import (
    ARMS,
    BODIES,
    FORMATIONS,
    GENERALS,
    LEVELS,
    UNITS,
    is_nothing,
    is_zero,
)
from rules.totals import is_total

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
    is_body: bool = False
    """Whether it is surely a body, and so not the officer who commands one."""
    arm: Arm | None = None
    size: Level | None = None
    """The level that a unit's arm carries, as in “Infantry Brigade”."""
    level: Level | None = None
    formation: Formation | None = None
    rating: int | None = None
    inherited: set[Level] = field(default_factory=set)
    """The level columns that were blank under a merged cell."""

    def __getitem__(self, meaning: str) -> str:
        """A cell's text, or "" if it is a dash or another way of writing “none”."""
        cell = self.cells.get(meaning, "")
        return "" if is_nothing(cell) else cell

    def become_body(self, level: Level | None) -> None:
        self.is_unit, self.is_body, self.level = False, True, level
        self.arm = self.size = self.formation = None


def read_entries(
    rows: list[list[str]], header: Header, hints: Hints, report: Report
) -> Iterator[Entry]:
    body = rows[header.row :]
    may_be_zero = _zero_is_a_value(body, header)
    for number, row in enumerate(body, header.row + 1):
        if all(map(is_nothing, row)):
            continue
        cells = {meaning: " ".join(row[at].split()) for meaning, at in header.columns.items()}
        for meaning in cells.keys() - may_be_zero:
            if is_zero(cells[meaning]):
                cells[meaning] = "-"
                report.note_once(number, Aside.ZERO_IS_NONE, column=header.heading(meaning))
        extra = {heading: row[at] for heading, at in header.extras.items() if row[at]}
        entry = Entry(number, cells, extra, cells["name"])
        if hints.meaning_of(entry["arm"]) is NoArm.SKIP:
            report.note(number, Aside.SKIPPED_AS_TOLD, typed=brief(entry["arm"]))
            continue
        if reason := _reason_to_skip(entry, row, header):
            report.note(number, reason)
            continue
        _read_kind(entry, hints, report)
        if not entry.is_unit:
            entry.name = entry["name"]
        entry.rating = read_rating(entry, "rating", report)
        if entry.is_unit and entry["formation"]:
            with report.catching(number):
                entry.formation = FORMATIONS.read(entry["formation"])
        yield entry


def _zero_is_a_value(body: list[list[str]], header: Header) -> set[str]:
    """The columns in which 0 does not mean none. Parent is one if a row's key is 0."""
    meanings = {"name", "key", *(each for each in header.columns if each.endswith("rating"))}
    if "key" in header.columns and any(is_zero(row[header.columns["key"]]) for row in body):
        meanings.add("parent")
    return meanings


def _reason_to_skip(entry: Entry, row: list[str], header: Header) -> Aside | None:
    required = [header.columns[meaning] for meaning in ("name", "arm")]
    if all(row[at] and row[at] == header.cells[at] for at in required):
        return Aside.SKIPPED_HEADER
    if entry["arm"] or entry["level"]:
        return None
    if any(is_total(brief(cell)) for cell in row if cell):
        return Aside.SKIPPED_TOTAL
    if not any(entry[meaning] for meaning in entry.cells) or row[0].startswith("#"):
        return Aside.SKIPPED_NO_UNIT
    return None


def _read_kind(entry: Entry, hints: Hints, report: Report) -> None:
    """Set whether a row is a unit, a general or a body. Its Arm or its Level may say which."""
    arm, level = entry["arm"], entry["level"]
    entry.is_general = any(GENERALS.get(word) for word in (arm, level) if word)
    entry.is_body = not entry.is_general and any(map(BODIES.get, (arm, level)))
    told = hints.meaning_of(arm)
    if told:
        report.note_once(entry.row, Aside.ARM_AS_TOLD, typed=brief(arm), arm=told)
        entry.is_general = told is NoArm.GENERAL
    with report.catching(entry.row):
        if arm and not entry.is_general and not LEVELS.get(arm):
            entry.is_unit, entry.is_body = True, False
            if isinstance(told, Arm):
                entry.arm = told
            else:
                _read_arm(entry, report)
        elif level and UNITS.get(level):
            entry.is_unit = True
            report.problem(entry.row, Fault.NO_ARM, name=brief(entry.name))
        elif level and not GENERALS.get(level):
            entry.level = LEVELS.read(level)
        elif arm:
            entry.level = LEVELS.get(arm)
    # “1st Brigade, infantry” is a body all the same; a regiment may well fight as one unit.
    if entry.arm and level and LEVELS.get(level) not in (None, Level.REGIMENT):
        entry.become_body(LEVELS.get(level))


def _read_arm(entry: Entry, report: Report) -> None:
    found = sized_arm(entry["arm"])
    if found is None:
        entry.arm = ARMS.read(entry["arm"])  # Refuses, with a suggestion.
        return
    entry.arm, entry.size = found.arm, found.size
    if found.is_guess:
        report.note_once(entry.row, Aside.ARM_FROM_SIZE, typed=brief(entry["arm"]), arm=found.arm)


def read_rating(entry: Entry, meaning: str, report: Report) -> int | None:
    typed = entry[meaning]
    if not typed:
        return None
    whole = _WHOLE.fullmatch(unicodedata.normalize("NFKC", typed))
    if whole and int(whole[1]) in RATINGS:
        return int(whole[1])
    report.problem(entry.row, Fault.BAD_RATING, typed=brief(typed))
    return None
