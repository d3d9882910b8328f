"""Finds all the problems of an uploaded sheet, leaving out those that only follow from another."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.features.empires.sheets.dates import doubtful_dates
from bot.features.empires.sheets.layouts import Key, Layout
from bot.features.empires.sheets.records import Problem, Record
from bot.i18n import _
from bot.message import explain
from rules.refusals import Refusal


class Parsed(NamedTuple):
    record: Record
    """Its sound cells are in the rules' spelling, and the others as typed."""
    faults: dict[str, Problem]
    """By column."""


def parse(record: Record, layout: Layout) -> Parsed:
    row, faults = dict(record.cells), {}
    for column, reader in layout.columns.items():
        try:
            row[column] = reader(record[column])
        except Refusal as refusal:
            dated = doubtful_dates(record, [column] if column in layout.tables else [])
            faults[column] = next(dated, None) or record.fault(column, explain(refusal))
    return Parsed(replace(record, cells=row if faults else layout.complete(row)), faults)


def problems_in(parsed: Sequence[Parsed], layout: Layout, tables: set[str] | None) -> list[str]:
    """Word each problem, in the sheet's order. `tables` are those it may name; None allows any."""
    problems = [fault for each in parsed for fault in (*each.faults.values(), each.record.stray)]
    first: dict[Key, Parsed] = {}
    for each in (each for each in parsed if each.faults.keys().isdisjoint(layout.key)):
        earlier = first.setdefault(layout.key_of(each.record.cells), each)
        if earlier is not each:
            cause = _("This repeats row {row}.", row=earlier.record.number)
            problems.append(each.record.fault(layout.key[-1], cause))
    sound = {each.record.number: each.record for each in first.values() if not each.faults}
    for wrong in layout.check({number: record.cells for number, record in sound.items()}):
        problems.append(sound[wrong.row].fault(wrong.column, explain(wrong)))
    if tables is not None:
        problems += _unknown_tables(parsed, layout, tables)
    in_order = [problem.text for problem in sorted(filter(None, problems))]
    return [*in_order, *_missing_rows(first, parsed, layout)]


def _unknown_tables(
    parsed: Sequence[Parsed], layout: Layout, tables: set[str]
) -> Iterator[Problem]:
    for record, faults in parsed:
        for column in layout.tables:
            if column not in faults and record[column] and record[column] not in tables:
                yield record.fault(
                    column, _("The combat chart has no such table. Add it there first.")
                )


def _missing_rows(
    present: dict[Key, Parsed], parsed: Sequence[Parsed], layout: Layout
) -> Iterator[str]:
    """Name the rows that are missing, unless the rows with a wrong key could be all of them."""
    rows = tuple(each.record.cells for each in present.values())
    required = dict.fromkeys(tuple(map(str, key)) for key in layout.required(rows))
    missing = [key for key in required if key not in present]
    partial_keys = Counter(
        tuple(None if column in faults else record[column] for column in layout.key)
        for record, faults in parsed
        if faults.keys() & layout.key
    )
    for partial, count in partial_keys.items():
        fits = [
            key
            for key in missing
            if all(cell in (None, wanted) for cell, wanted in zip(partial, key, strict=True))
        ]
        if len(fits) <= count:
            missing = [key for key in missing if key not in fits]
    for key in missing:
        cells = ", ".join(f"{c} = {cell}" for c, cell in zip(layout.key, key, strict=True))
        yield _("A row is missing: `{cells}`.", cells=cells)
