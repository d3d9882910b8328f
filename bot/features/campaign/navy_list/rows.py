"""Finding the cells of a list of navies, with headings or without."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.decoding import encode
from bot.errors import Refused
from bot.i18n import N_, _, synonyms
from bot.message import plain, shorten
from bot.sheets import read_sheet
from rules.names import fold
from rules.totals import is_total

MAX_ROWS = 300
STOCKS = ("money", "manpower", "hulks")
_IN_ORDER = ("nation", "place", "ships", "admiral")
"""The columns of a list that has no headings."""
_HEADINGS = {
    "nation": (N_("Nation"), "Power", "Country"),
    "fleet": (N_("Fleet"), "Number"),
    "place": (N_("Place"), N_("Where"), "Location"),
    "ships": (N_("Ships"),),
    "admiral": (N_("Admiral"),),
    "money": (N_("Money"), "Treasury"),
    "manpower": (N_("Manpower"),),
    "hulks": (N_("Hulks"),),
}
_NAMED_AMOUNT = re.compile(r"(?P<before>\D*?)(?P<amount>[-−]?\d[\d .]*)(?P<after>\D*)")

Grid = list[list[str]]


@dataclass
class Row:
    number: int
    cells: dict[str, str] = field(default_factory=dict)
    """The cells that are filled in, by column."""
    strays: list[str] = field(default_factory=list)
    """Those that belong to no column."""


def rows_of(grid: Grid) -> tuple[list[Row], list[str]]:
    """Return the rows that say something, and a remark on each part that is not read."""
    if sum(map(any, grid)) > MAX_ROWS:
        raise Refused(_("The sheet is over the limit of {limit} rows.", limit=MAX_ROWS))
    if grid and len(grid[0]) == 1:  # Excel makes one column of a CSV when it expects semicolons.
        grid = read_sheet(encode("\n".join(row[0] for row in grid)))
    columns = {
        fold(spelling): column
        for column, headings in _HEADINGS.items()
        for heading in headings
        for spelling in (heading, *synonyms(heading))
    }
    for top, cells in enumerate(grid):
        found = [columns.get(fold(cell), "") for cell in cells]
        if "nation" in found and len(set(found) - {""}) > 1:
            return list(_below(grid, top, found)), list(_unread(cells, found))
    rows = (_unheaded(number, cells, columns) for number, cells in enumerate(grid, 1))
    return [row for row in rows if _says_something(row)], []


def _says_something(row: Row) -> bool:
    return bool(row.cells or row.strays) and not is_total(row.cells.get("nation", ""))


def _unread(headings: list[str], columns: list[str]) -> Iterator[str]:
    for heading, column in zip(headings, columns, strict=True):
        if heading and not column:
            yield _("The column “{heading}” is not read.", heading=plain(shorten(heading, 40)))


def _below(grid: Grid, top: int, columns: list[str]) -> Iterator[Row]:
    nation = ""
    for number, cells in enumerate(grid[top + 1 :], top + 2):
        row = Row(number)
        for heading, column, cell in zip(grid[top], columns, cells, strict=True):
            if column or not heading:
                _put(row, column, cell)
        if cells != grid[top] and _says_something(row):
            nation = row.cells.setdefault("nation", nation)  # A merged cell names it once.
            yield row


def _unheaded(number: int, cells: list[str], columns: dict[str, str]) -> Row:
    """Read the cells in the usual order, but for those like “money 50” that name their column."""
    row, order = Row(number), iter(_IN_ORDER)
    for cell in cells:
        named = _NAMED_AMOUNT.fullmatch(cell)
        word = (named["before"] + named["after"]).strip() if named else ""
        column = "money" if word == "$" else columns.get(fold(word))
        if named and column in STOCKS:
            _put(row, column, named["amount"])
        else:
            _put(row, next(order, ""), cell)
    return row


def _put(row: Row, column: str, cell: str) -> None:
    if not cell.strip("-–—"):
        return
    if column and column not in row.cells:
        row.cells[column] = cell
    else:
        row.strays.append(cell)
