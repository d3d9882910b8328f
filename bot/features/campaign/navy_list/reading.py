"""Reading a list of navies, with a problem for every cell that cannot be read."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import count
from typing import TypeVar

from bot.errors import Refused
from bot.features.campaign.navy_list.rows import STOCKS, Row, rows_of
from bot.features.empires.sheets import cells
from bot.i18n import _, synonyms
from bot.message import explain, name, plain, shorten
from bot.sheets import encoding_note, read_sheets
from rules.campaign.admiralty import MAX_FLEETS
from rules.campaign.amounts import read_number, read_ships_or_zero
from rules.campaign.books.ledger import Stock
from rules.campaign.books.navy import Fleet, Marker
from rules.campaign.books.places import Gazetteer
from rules.campaign.faults import CampaignFault
from rules.campaign.navy_list import ListedFleet, ListedNavy
from rules.empires.nations import Nation
from rules.names import fold
from rules.naval.admirals import Commission, read_admiral
from rules.naval.ships import Ships
from rules.refusals import Refusal

T = TypeVar("T")

_LONGEST_CELL = 200
_NUMBERED = re.compile(r"(\D*?) ?(\d{1,9})?")


@dataclass
class Reading:
    navies: dict[Nation, ListedNavy] = field(default_factory=dict)
    problems: list[tuple[int, str]] = field(default_factory=list)
    """Each with its row."""
    remarks: list[str] = field(default_factory=list)


def read_list(data: bytes, admirals: tuple[Commission, ...]) -> Reading:
    file = read_sheets(data)
    grids = [grid for grid in file.sheets.values() if grid]
    found = [each for each in map(rows_of, grids) if any(_is_of_a_nation(r) for r in each[0])]
    if len(found) > 1:
        raise Refused(_("Several sheets of the workbook list navies. Send only one."))
    rows, remarks = found[0] if found else rows_of(grids[0] if grids else [])
    if not rows:
        raise Refused(_("Paste a list or attach a sheet, with a row for each fleet."))
    reader = _Reader(admirals)
    for row in rows:
        reader.read(row)
    navies = {nation: reader.numbered(navy) for nation, navy in reader.navies.items()}
    return Reading(navies, reader.problems, [*remarks, encoding_note(file.guessed_encoding)])


def _is_of_a_nation(row: Row) -> bool:
    try:
        _marker(row.cells.get("nation", "")[:_LONGEST_CELL])
    except Refusal:
        return False
    return True


def _marker(cell: str) -> Marker:
    """Read “Britain 2”. With no number, the marker's is 0."""
    found = _NUMBERED.fullmatch(cell)
    nation = Nation(cells.nation(found[1] if found else cell))
    return Marker(nation, _fleet_number(found[2]) if found and found[2] else 0)


def _fleet_number(cell: str) -> int:
    return int(cells.whole(range(1, MAX_FLEETS + 1))(cell))


def _amount(cell: str) -> int:
    return read_number(cell.removesuffix(".0"))  # Some exports write every number so.


def _place(cell: str) -> str:
    Gazetteer().read(cell)  # Refuses a name that is empty or too long.
    return cell


def _fleet_ships(cell: str) -> Ships:
    ships = read_ships_or_zero(cell)
    if not ships.total:
        raise Refused(_("Give the fleet's ships, such as 20S 7H 4f."))
    return ships


class _Reader:
    def __init__(self, admirals: tuple[Commission, ...]) -> None:
        self._admirals = admirals
        self.navies: dict[Nation, ListedNavy] = {}
        self.problems: list[tuple[int, str]] = []

    def read(self, row: Row) -> None:
        for stray in row.strays:
            hint = _("That is a cell too many. Has a comma split one in two?")
            self._note(row.number, hint, stray)
        marker = self._cell(row, "nation", _marker)
        if marker is None:
            return
        navy = self.navies.get(marker.nation, ListedNavy(row.number, marker.nation))
        navy = self._with_stocks(navy, row)
        if fold(row.cells.get("place", "")) in map(fold, ("Reserve", *synonyms("Reserve"))):
            navy = self._with_reserve(navy, row)
        elif marker.number or row.cells.keys() - {"nation", *STOCKS}:
            navy = self._with_fleet(navy, row, marker)
        self.navies[navy.nation] = navy

    def numbered(self, navy: ListedNavy) -> ListedNavy:
        """Give each fleet that has no number the lowest that is free."""
        taken = {each.fleet.marker.number for each in navy.fleets}
        free, fleets = (number for number in count(1) if number not in taken), []
        for each in navy.fleets:
            marker = Marker(navy.nation, each.fleet.marker.number or next(free))
            if marker.number > MAX_FLEETS:
                self._note(each.row, name(CampaignFault.TOO_MANY_FLEETS, limit=MAX_FLEETS))
            else:
                fleets.append(replace(each, fleet=replace(each.fleet, marker=marker)))
        return replace(navy, fleets=tuple(fleets))

    def _with_stocks(self, navy: ListedNavy, row: Row) -> ListedNavy:
        stocks = dict(navy.stocks)
        for stock in (Stock(column) for column in STOCKS if column in row.cells):
            total = self._cell(row, stock, _amount)
            if total is not None and stocks.setdefault(stock, total) != total:
                self._note(row.number, _("An earlier row gives another total."), row.cells[stock])
        return replace(navy, stocks=stocks)

    def _with_reserve(self, navy: ListedNavy, row: Row) -> ListedNavy:
        if "admiral" in row.cells:
            self._note(row.number, _("The reserve has no admiral."), row.cells["admiral"])
        ships = self._cell(row, "ships", read_ships_or_zero) or Ships()
        return replace(navy, reserve=(navy.reserve or Ships()) + ships)

    def _with_fleet(self, navy: ListedNavy, row: Row, marker: Marker) -> ListedNavy:
        if "fleet" in row.cells:
            marker = replace(marker, number=self._cell(row, "fleet", _fleet_number) or 0)
        if marker.number and any(each.fleet.marker == marker for each in navy.fleets):
            self._note(row.number, _("An earlier row has fleet {number}.", number=marker.number))
            marker = replace(marker, number=0)
        place, ships = self._cell(row, "place", _place), self._cell(row, "ships", _fleet_ships)
        flag = self._cell(row, "admiral", lambda cell: self._admiral(cell, navy.nation))
        if place is None or ships is None:
            return navy
        admiral, promotions = flag or ("", None)
        listed = ListedFleet(row.number, Fleet(marker, place, ships, admiral), promotions)
        return replace(navy, fleets=(*navy.fleets, listed))

    def _admiral(self, cell: str, nation: Nation) -> tuple[str, int | None]:
        """Return his name, and his promotions if the cell gives his rank."""
        admiral = read_admiral(cell, nation, self._admirals)
        if not (admiral.name and re.search(r"\d", cell)):
            return admiral.name, None
        ranks = next(each.ranks for each in self._admirals if each.name == admiral.name)
        return admiral.name, ranks.index(admiral.rank)

    def _cell(self, row: Row, column: str, read: Callable[[str], T]) -> T | None:
        cell = row.cells.get(column, "")
        try:
            return read(shorten(cell, _LONGEST_CELL + 1))
        except Refusal as refusal:
            text = explain(refusal)
            self._note(row.number, text, "" if "“" in text or "«" in text else cell)
            return None

    def _note(self, row: int, text: str, cell: str = "") -> None:
        if cell:
            text = _("“{cell}”: {problem}", cell=plain(shorten(cell, 40)), problem=text)
        self.problems.append((row, text))
