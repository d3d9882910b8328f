"""Writes a sheet as CSV, and reads and checks an uploaded one."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.errors import Refused
from bot.features.empires.cells import TABLE_PREFIX
from bot.features.empires.dates import undated
from bot.features.empires.layouts import Key, Layout
from bot.features.empires.records import Grid, Record, read_records
from bot.i18n import _
from bot.message import explain, within
from bot.sheets import encoding_note, read_sheets, write_sheet
from rules.empires.sheets import ClubRules, Rows, SharedSheet, WrongCell
from rules.refusals import Refusal

_ROOM = 1000


class Reading(NamedTuple):
    rows: Rows
    guessed_encoding: str | None
    """The encoding of a text file that is not Unicode."""


def write(layout: Layout, rows: Rows) -> bytes:
    def spelt(column: str, cell: str) -> str:
        return TABLE_PREFIX + cell if cell and column in layout.tables else cell

    body = ([spelt(column, row[column]) for column in layout.columns] for row in rows)
    return write_sheet([list(layout.columns), *body])


def read(topic: str, layout: Layout, data: bytes, house: ClubRules) -> Reading:
    """Read a file into rows in the rules' own spelling, or refuse it and name the wrong cells."""
    file = read_sheets(data)
    try:
        return Reading(_rows(topic, layout, file.sheets.values(), house), file.guessed_encoding)
    except Refused as refused:
        # A wrong guess at the encoding may be what spoiled the cells.
        raise Refused(f"{refused}\n{encoding_note(file.guessed_encoding)}".rstrip()) from None


def _rows(topic: str, layout: Layout, sheets: Iterable[Grid], house: ClubRules) -> Rows:
    known = house.shipped(topic), house.rows(topic)

    def is_known(record: Record) -> bool:
        return any(_parsed(record, layout)[0].cells in rows for rows in known)

    typed = undated(read_records(sheets, layout.columns), layout.tables, is_known)
    parsed = [_parsed(record, layout) for record in typed]
    _refuse_any(fault for _record, faults in parsed for fault in faults)
    records = [record for record, _faults in parsed]
    _refuse_any(_repeats(records, layout))
    _check(records, layout)
    rows = tuple(record.cells for record in records)
    _require_keys(rows, layout)
    if topic != SharedSheet.COMBAT_CHART:
        _refuse_any(_unknown_tables(records, layout, house.tables()))
    # A known sheet with its rows in another order still counts as that sheet.
    return next((each for each in known if layout.keyed(each) == layout.keyed(rows)), rows)


def _refuse_any(faults: Iterable[Refused]) -> None:
    if lines := list(map(str, faults)):
        raise Refused(within(lines, _ROOM, "\n⚠️ "))


def _parsed(record: Record, layout: Layout) -> tuple[Record, list[Refused]]:
    """Parse a record's cells. Return the record with its good cells, and a fault for each other."""
    row, faults = {}, []
    for column, reader in layout.columns.items():
        try:
            row[column] = reader(record[column])
        except Refusal as refusal:
            faults.append(record.fault(column, explain(refusal)))
    return replace(record, cells=row if faults else layout.complete(row)), faults


def _repeats(records: Sequence[Record], layout: Layout) -> Iterator[Refused]:
    first: dict[Key, int] = {}
    for record in records:
        earlier = first.setdefault(layout.key_of(record.cells), record.number)
        if earlier != record.number:
            yield record.fault(layout.key[-1], _("This repeats row {row}.", row=earlier))


def _check(records: Sequence[Record], layout: Layout) -> None:
    try:
        layout.check({record.number: record.cells for record in records})
    except WrongCell as wrong:
        record = next(record for record in records if record.number == wrong.row)
        raise record.fault(wrong.column, explain(wrong)) from None


def _require_keys(rows: Rows, layout: Layout) -> None:
    present = layout.keyed(rows)
    for key in (tuple(map(str, key)) for key in layout.required(rows)):
        if key not in present:
            cells = ", ".join(f"{c} = {cell}" for c, cell in zip(layout.key, key, strict=True))
            raise Refused(_("A row is missing: `{cells}`.", cells=cells))


def _unknown_tables(
    records: Sequence[Record], layout: Layout, tables: set[str]
) -> Iterator[Refused]:
    for record in records:
        for column in layout.tables:
            if record[column] and record[column] not in tables:
                yield record.fault(
                    column, _("The combat chart has no such table. Add it there first.")
                )
