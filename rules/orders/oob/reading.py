"""Reads an order of battle from the sheets of a file into a roster."""

from collections.abc import Callable, Mapping

from rules.orders.model.roster import Level, Roster
from rules.orders.oob.by_levels import build_by_levels
from rules.orders.oob.by_parents import build_by_parents
from rules.orders.oob.commanders import promote_commanders
from rules.orders.oob.entries import Entry, read_entries
from rules.orders.oob.header import header_row, read_header
from rules.orders.oob.hints import NO_HINTS, Hints
from rules.orders.oob.remarks import Aside, Fault, Report, brief
from rules.orders.oob.tree import check_units, to_roster
from rules.refusals import Malformed


def read_roster(
    sheets: Mapping[str, list[list[str]]], untitled: Callable[[int], str], hints: Hints = NO_HINTS
) -> tuple[Roster, Report]:
    """Return the roster and the remarks on its rows. Refuses a sheet with no header or no units.

    `sheets` holds each sheet's rows by its title. `untitled` names a column that has no heading.
    """
    report = Report()
    rows = choose_sheet(sheets, report)
    header = read_header(rows, hints, report, untitled)
    entries = list(read_entries(rows, header, hints, report))
    if header.levels:
        army = build_by_levels(entries, header, report)
    else:
        army = build_by_parents(entries, report)
    _note_large_units(entries, report)
    check_units(army, report)
    # With a Level column, generals have their own rows, so none needs to be inferred.
    if "level" not in header.columns:
        promote_commanders(army, report)
    roster = to_roster(army, tuple(header.extras))
    if not roster.units() and not report.problems:
        raise Malformed(Fault.NO_UNITS, row=header.row)
    return roster, report


def _note_large_units(entries: list[Entry], report: Report) -> None:
    for entry in entries:
        if entry.size not in (None, Level.REGIMENT):
            report.note_once(entry.row, Aside.ONE_UNIT, typed=brief(entry["arm"]))


def choose_sheet(sheets: Mapping[str, list[list[str]]], report: Report) -> list[list[str]]:
    """The first sheet with a header, or else the longest."""
    armies = [(title, row) for title, rows in sheets.items() if (row := header_row(rows))]
    if not armies:
        return max(sheets.values(), key=len, default=[])
    (title, row), *others = armies
    if others:
        report.note(row, Aside.OTHER_SHEETS, title=title, others=tuple(dict(others)))
    return sheets[title]
