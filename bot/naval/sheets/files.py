"""A sheet to a file, and back."""

from collections.abc import Sequence
from dataclasses import replace

from bot.errors import Refused
from bot.i18n import _
from bot.naval.sheets.cells import TABLE_PREFIX
from bot.naval.sheets.dates import undated
from bot.naval.sheets.layouts import LAYOUTS, Key, Layout
from bot.naval.sheets.records import Record, read_records
from bot.naval.sheets.topics import Topic, in_force, shipped
from bot.sheets import write_sheet
from bot.ui.lexicon import explain
from rules.naval import HouseRules
from rules.naval.sheets import Rows
from rules.refusals import Refusal


def write(topic: Topic, rows: Rows) -> bytes:
    layout = LAYOUTS[topic]

    def spelt(column: str, cell: str) -> str:
        return TABLE_PREFIX + cell if cell and column in layout.tables else cell

    body = ([spelt(column, row[column]) for column in layout.columns] for row in rows)
    return write_sheet([list(layout.columns), *body])


def read(topic: Topic, data: bytes, house: HouseRules) -> Rows:
    """The rows as the rules spell them, or a refusal that names the first fault."""
    layout, known = LAYOUTS[topic], (shipped(topic), in_force(topic, house))

    def is_known(record: Record) -> bool:
        return any(_parsed(record, layout).cells in rows for rows in known)

    typed = undated(read_records(data, layout.columns), layout.tables, is_known)
    records = [_parsed(record, layout) for record in typed]
    _require_distinct(records, layout)
    for check in layout.checks:
        check(records)
    if topic is not Topic.COMBAT_CHART:
        _require_tables(records, layout, house)
    rows = tuple(record.cells for record in records)
    # Sorting a sheet does not make it another.
    return next((each for each in known if layout.keyed(each) == layout.keyed(rows)), rows)


def _parsed(record: Record, layout: Layout) -> Record:
    row = {}
    for column, reader in layout.columns.items():
        try:
            row[column] = reader(record[column])
        except Refused as refused:
            raise record.fault(column, str(refused)) from None
        except Refusal as refusal:
            raise record.fault(column, explain(refusal)) from None
    if row.get("surname") == "":
        row["surname"] = row["name"].split()[-1]
    return replace(record, cells=row)


def _require_distinct(records: Sequence[Record], layout: Layout) -> None:
    first: dict[Key, int] = {}
    for record in records:
        earlier = first.setdefault(layout.key_of(record.cells), record.number)
        if earlier != record.number:
            raise record.fault(layout.key[-1], _("This repeats row {row}.", row=earlier))


def _require_tables(records: Sequence[Record], layout: Layout, house: HouseRules) -> None:
    tables = {row["table"] for row in in_force(Topic.COMBAT_CHART, house)}
    for record in records:
        for column in layout.tables:
            if record[column] and record[column] not in tables:
                raise record.fault(
                    column, _("The combat chart has no such table. Add it there first.")
                )
