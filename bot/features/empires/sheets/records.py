"""Finding a sheet's rows in a file, and pointing to their cells."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bot.decoding import encode
from bot.errors import Refused
from bot.i18n import _
from bot.message import listed, plain, shorten
from bot.sheets import read_sheet
from rules.names import fold

Grid = list[list[str]]


class Problem(NamedTuple):
    """What is wrong with one cell. Problems sort in the sheet's order."""

    row: int
    position: int
    text: str


@dataclass(frozen=True)
class Record:
    number: int
    cells: dict[str, str]
    positions: Mapping[str, int]
    stray: Problem | None = None
    """A cell beyond the headings."""

    def __getitem__(self, column: str) -> str:
        return self.cells[column]

    def fault(self, column: str, cause: str) -> Problem:
        return Problem(
            self.number,
            self.positions[column],
            _(
                "Row {row}, column {letter} (`{column}`), {cell}: {cause}",
                row=self.number,
                letter=_letter(self.positions[column]),
                column=column,
                cell=_quoted(self[column]) if self[column] else _("empty"),
                cause=cause,
            ),
        )


def read_records(sheets: Iterable[Grid], columns: Collection[str]) -> list[Record]:
    """Return the rows below the headings, as typed, ignoring columns that were not asked for."""
    grid, top = _headings(list(map(_split, sheets)), columns)
    records = list(_below(grid, top, _positions(grid[top], top + 1, columns)))
    if not records:
        raise Refused(_("There is nothing below the headings in row {row}.", row=top + 1))
    return records


def _split(grid: Grid) -> Grid:
    """Split a one-column sheet into cells: Excel makes one of a CSV when it expects semicolons."""
    if grid and len(grid[0]) == 1:
        return read_sheet(encode("\n".join(row[0] for row in grid)))
    return grid


def _headings(grids: list[Grid], columns: Collection[str]) -> tuple[Grid, int]:
    wanted = set(map(_heading, columns))
    found = {
        (sheet, top): count
        for sheet, grid in enumerate(grids)
        for top, row in enumerate(grid)
        if (count := len(wanted.intersection(map(_heading, filter(None, row)))))
    }
    if not found:
        raise Refused(_("No row has this sheet's headings: {names}.", names=_names(columns)))
    if len({sheet for (sheet, _top), count in found.items() if count == len(wanted)}) > 1:
        raise Refused(_("Several sheets of the workbook have these headings. Send only one."))
    sheet, top = max(found, key=found.__getitem__)
    return grids[sheet], top


def _positions(row: list[str], number: int, columns: Collection[str]) -> dict[str, int]:
    headings = list(map(_heading, row))
    faults = []
    if missing := [column for column in columns if _heading(column) not in headings]:
        faults += [_("Row {row} lacks these headings: {names}.", row=number, names=_names(missing))]
    if twice := [column for column in columns if headings.count(_heading(column)) > 1]:
        faults += [
            _("Row {row} has these headings twice: {names}.", row=number, names=_names(twice))
        ]
    if faults:
        raise Refused(" ".join(faults))
    return {column: headings.index(_heading(column)) for column in columns}


def _below(grid: Grid, top: int, positions: Mapping[str, int]) -> Iterator[Record]:
    width = max(position for position, heading in enumerate(grid[top], 1) if heading)
    for number, row in enumerate(grid[top + 1 :], top + 2):
        cells = {column: row[position] for column, position in positions.items()}
        if not any(cells.values()) or row == grid[top]:
            continue
        yield Record(number, cells, positions, _stray(row, number, width))


def _stray(row: list[str], number: int, width: int) -> Problem | None:
    """Refuse a cell beyond the headings, or 0,5 split at its comma would be read as 0."""
    at = next((at for at in range(width, len(row)) if row[at]), None)
    if at is None:
        return None
    text = _(
        "Row {row}, column {letter}, {cell}: It has no heading. Has a comma split a cell in two?",
        row=number,
        letter=_letter(at),
        cell=_quoted(row[at]),
    )
    return Problem(number, at, text)


def _heading(cell: str) -> str:
    return fold(cell).replace(" ", "")


def _letter(position: int) -> str:
    from openpyxl.utils import get_column_letter  # Only a sheet's reader need hold openpyxl.

    return str(get_column_letter(position + 1))


def _quoted(cell: str) -> str:
    return _("“{text}”", text=plain(shorten(cell, 40)))


def _names(columns: Collection[str]) -> str:
    return listed(f"`{column}`" for column in columns)
