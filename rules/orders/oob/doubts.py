"""What the user could settle about a sheet without editing it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from rules.orders.oob.header import REQUIRED, find_header
from rules.orders.oob.hints import Hints, arm_key
from rules.orders.oob.reading import choose_sheet
from rules.orders.oob.remarks import Aside, Fault, Report, brief

_SAMPLES = 3
_SIGNS_OF_A_WRONG_COLUMN = {
    Fault.UNKNOWN_ARM,
    Fault.NO_ARM,
    Fault.NO_NAME,
    Aside.NAMED_BY_OTHER_COLUMN,
}


class Column(NamedTuple):
    at: int
    heading: str
    samples: tuple[str, ...]


@dataclass(frozen=True)
class Doubts:
    columns: tuple[Column, ...] = ()
    """Those that could be the name or the arm. Empty if neither is in doubt."""
    taken: dict[str, int] = field(default_factory=dict)
    """The columns that are read as the "name" and the "arm" so far."""
    arms: tuple[str, ...] = ()
    """The unknown arms, each once, in the order of their rows."""


def doubts_of(sheets: Mapping[str, list[list[str]]], hints: Hints, report: Report | None) -> Doubts:
    """Find the doubts that a reading has left. `report` is None if the sheet was refused."""
    remarks = sorted(report.problems | report.notes, key=lambda r: r.row) if report else []
    suspect = any(remark.reason in _SIGNS_OF_A_WRONG_COLUMN for remark in remarks)
    rows = choose_sheet(sheets, Report())
    if not rows or (report and not suspect and not hints.columns):
        return Doubts()
    header = find_header(rows, hints)
    columns = []
    for at, heading in enumerate(header.cells):
        cells = dict.fromkeys(row[at] for row in rows[header.row :] if row[at])
        if cells:
            columns.append(Column(at, brief(heading), tuple(map(brief, islice(cells, _SAMPLES)))))
    arms: dict[str, str] = {}
    for remark in remarks:
        if remark.reason is Fault.UNKNOWN_ARM:
            typed = str(dict(remark.facts)["typed"])
            arms.setdefault(arm_key(typed), typed)
    return Doubts(
        tuple(columns) if len(columns) >= len(REQUIRED) else (),
        {meaning: at for meaning, at in header.columns.items() if meaning in REQUIRED},
        tuple(arms.values()),
    )
