"""Restoring table names, such as 4-1, that a spreadsheet has turned into dates."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from bot.features.empires.sheets.records import Problem, Record
from bot.i18n import _
from rules.spreadsheet_dates import origins

_LEAST_EVIDENCE = 2
_MAJORITY = 4


def undated(
    records: Sequence[Record], columns: Sequence[str], is_known: Callable[[Record], bool]
) -> Sequence[Record]:
    """Turn dates back into tables, unless the file does not show whether 1 April was 4-1.

    When every table is a date, one spreadsheet has turned them all by one rule, and the rows that
    nobody edited show which. A date among tables was typed, so it may well be an edit.
    """
    month_first, day_first = (
        [_restored(record, columns, way) for record in records] for way in (0, 1)
    )
    if month_first == day_first:
        return month_first
    if all(_tables(record[column]) for record in records for column in columns if record[column]):
        verdicts = [(is_known(a), is_known(b)) for a, b in zip(month_first, day_first, strict=True)]
        for reading, only_it in ((month_first, (True, False)), (day_first, (False, True))):
            votes, against = verdicts.count(only_it), verdicts.count(only_it[::-1])
            if votes >= max(_LEAST_EVIDENCE, _MAJORITY * against):
                return reading
    return [
        one if one == other else record
        for record, one, other in zip(records, month_first, day_first, strict=True)
    ]


def doubtful_dates(record: Record, columns: Sequence[str]) -> Iterator[Problem]:
    """Yield a problem for each date that `undated` has left."""
    for column in columns:
        if len(set(tables := _tables(record[column]))) > 1:
            cause = _(
                "The spreadsheet has turned a table into a date, and the file does not show "
                "whether it was {one} or {other}. Type it with a T, as in T{one}.",
                one=tables[0],
                other=tables[1],
            )
            yield record.fault(column, cause)


def _tables(cell: str) -> tuple[str, ...]:
    """Return the two tables that a date may have been, month first and day first, or else ()."""
    for month, day in origins(cell):
        if month < 10 and 0 < day < 10:
            return f"{month}-{day}", f"{day}-{month}"
    return ()


def _restored(record: Record, columns: Sequence[str], way: int) -> Record:
    found = {column: tables[way] for column in columns if (tables := _tables(record[column]))}
    return replace(record, cells=record.cells | found)
