"""Writes a sheet as CSV, and reads and checks an uploaded one."""

from typing import NamedTuple

from bot.errors import Refused
from bot.features.empires.sheets.cells import TABLE_PREFIX
from bot.features.empires.sheets.checks import parse, problems_in
from bot.features.empires.sheets.dates import undated
from bot.features.empires.sheets.layouts import Layout
from bot.features.empires.sheets.records import Record, read_records
from bot.message import Note, attachment, unescaped, within
from bot.sheets import encoding_note, read_sheets, write_sheet
from rules.empires.sheets import ClubRules, Rows, SharedSheet
from rules.totals import is_total

_ROOM = 1000
_BETWEEN = "\n⚠️ "


class Reading(NamedTuple):
    rows: Rows
    guessed_encoding: str | None
    """The encoding of a text file that is not Unicode."""
    totals: tuple[int, ...] = ()
    """The rows that were skipped as totals."""


def write(layout: Layout, rows: Rows) -> bytes:
    def spelt(column: str, cell: str) -> str:
        return TABLE_PREFIX + cell if cell and column in layout.tables else cell

    body = ([spelt(column, row[column]) for column in layout.columns] for row in rows)
    return write_sheet([list(layout.columns), *body])


def read(topic: str, layout: Layout, data: bytes, house: ClubRules) -> Reading:
    """Read a file into rows in the rules' own spelling, or refuse it and name the wrong cells."""
    file = read_sheets(data)
    try:
        records = read_records(file.sheets.values(), layout.columns)
        totals = {record.number for record in records if _is_total(record, layout)}
        kept = [record for record in records if record.number not in totals] or records
        rows = _rows(topic, layout, kept, house)
    except Refused as refused:
        # A wrong guess at the encoding may be what spoiled the cells.
        text = f"{refused}\n{encoding_note(file.guessed_encoding)}".rstrip()
        raise Refused(text, refused.offer) from None
    return Reading(rows, file.guessed_encoding, tuple(sorted(totals)))


def _is_total(record: Record, layout: Layout) -> bool:
    return is_total(record[layout.key[0]])


def _rows(topic: str, layout: Layout, records: list[Record], house: ClubRules) -> Rows:
    known = house.shipped(topic), house.rows(topic)

    def is_known(record: Record) -> bool:
        return any(parse(record, layout).record.cells in rows for rows in known)

    parsed = [parse(record, layout) for record in undated(records, layout.tables, is_known)]
    tables = None if topic == SharedSheet.COMBAT_CHART else house.tables()
    if lines := problems_in(parsed, layout, tables):
        shown = within(lines, _ROOM, _BETWEEN)
        file = attachment("problems.txt", unescaped("\n".join(lines)))
        raise Refused(shown, None if shown == _BETWEEN.join(lines) else Note(file))
    rows = tuple(each.record.cells for each in parsed)
    # A known sheet with its rows in another order still counts as that sheet.
    return next((each for each in known if layout.keyed(each) == layout.keyed(rows)), rows)
