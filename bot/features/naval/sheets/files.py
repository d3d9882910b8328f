"""Writes a naval sheet as CSV, and reads and checks an uploaded one."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.errors import Refused
from bot.features.naval.sheets.cells import TABLE_PREFIX
from bot.features.naval.sheets.dates import undated
from bot.features.naval.sheets.layouts import LAYOUTS, Key, Layout
from bot.features.naval.sheets.records import Grid, Record, read_records
from bot.features.naval.sheets.topics import Topic, in_force, shipped
from bot.i18n import _
from bot.message import explain, within
from bot.sheets import encoding_note, read_sheets, write_sheet
from rules.naval import HouseRules
from rules.naval.sheets import Rows
from rules.refusals import Refusal

_ROOM = 1000


class Reading(NamedTuple):
    rows: Rows
    guessed_encoding: str | None
    """The encoding of a text file that is not Unicode."""


def write(topic: Topic, rows: Rows) -> bytes:
    layout = LAYOUTS[topic]

    def spelt(column: str, cell: str) -> str:
        return TABLE_PREFIX + cell if cell and column in layout.tables else cell

    body = ([spelt(column, row[column]) for column in layout.columns] for row in rows)
    return write_sheet([list(layout.columns), *body])


def read(topic: Topic, data: bytes, house: HouseRules) -> Reading:
    """Read a file into rows in the rules' own spelling, or refuse it and name the wrong cells."""
    file = read_sheets(data)
    try:
        return Reading(_rows(topic, file.sheets.values(), house), file.guessed_encoding)
    except Refused as refused:
        # A wrong guess at the encoding may be what spoiled the cells.
        raise Refused(f"{refused}\n{encoding_note(file.guessed_encoding)}".rstrip()) from None


def _rows(topic: Topic, sheets: Iterable[Grid], house: HouseRules) -> Rows:
    layout, known = LAYOUTS[topic], (shipped(topic), in_force(topic, house))

    def is_known(record: Record) -> bool:
        return any(_parsed(record, layout)[0].cells in rows for rows in known)

    typed = undated(read_records(sheets, layout.columns), layout.tables, is_known)
    parsed = [_parsed(record, layout) for record in typed]
    _refuse_any(fault for _record, faults in parsed for fault in faults)
    records = [record for record, _faults in parsed]
    _refuse_any(_repeats(records, layout))
    for check in layout.checks:
        check(records)
    if topic is not Topic.COMBAT_CHART:
        _refuse_any(_unknown_tables(records, layout, house))
    rows = tuple(record.cells for record in records)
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
        except Refused as refused:
            faults.append(record.fault(column, str(refused)))
        except Refusal as refusal:
            faults.append(record.fault(column, explain(refusal)))
    if not faults and row.get("surname") == "":
        row["surname"] = row["name"].split()[-1]
    return replace(record, cells=row), faults


def _repeats(records: Sequence[Record], layout: Layout) -> Iterator[Refused]:
    first: dict[Key, int] = {}
    for record in records:
        earlier = first.setdefault(layout.key_of(record.cells), record.number)
        if earlier != record.number:
            yield record.fault(layout.key[-1], _("This repeats row {row}.", row=earlier))


def _unknown_tables(
    records: Sequence[Record], layout: Layout, house: HouseRules
) -> Iterator[Refused]:
    tables = {row["table"] for row in in_force(Topic.COMBAT_CHART, house)}
    for record in records:
        for column in layout.tables:
            if record[column] and record[column] not in tables:
                yield record.fault(
                    column, _("The combat chart has no such table. Add it there first.")
                )
