"""One nation's books."""

import zlib
from dataclasses import field, replace
from enum import StrEnum, auto

from rules.campaign.books.ledger import LINES_A_PAGE, Posting, Stock, closed_page, lines_on
from rules.campaign.faults import CampaignFault
from rules.empires.nations import Nation
from rules.naval.ships import Ships
from rules.refusals import Illegal
from rules.value import Value


class Troop(StrEnum):
    INFANTRY = auto()
    CAVALRY = auto()
    ARTILLERY = auto()

    @property
    def places(self) -> int:
        return 1 if self is Troop.INFANTRY else 2


class Corps(Value, stored_as="naval.Corps"):
    name: str
    factors: dict[Troop, int]

    @property
    def places(self) -> int:
        return sum(troop.places * count for troop, count in self.factors.items())


class Marker(Value, stored_as="naval.Marker"):
    """What everyone knows a fleet by."""

    nation: Nation
    number: int

    @property
    def key(self) -> str:
        return f"{self.nation}/{self.number}"

    @classmethod
    def of(cls, key: str) -> "Marker":
        nation, number = key.split("/")
        return cls(Nation(nation), int(number))


class Fleet(Value, stored_as="naval.Fleet"):
    marker: Marker
    place: str
    ships: Ships
    admiral: str = ""
    corps: Corps | None = None


class Sighting(Value, stored_as="naval.Sighting"):
    """All that others know of a fleet."""

    marker: Marker
    place: str
    admiral: str


class Build(Value, stored_as="naval.Build"):
    ships: Ships
    ready: int


class Navy(Value, stored_as="naval.Navy"):
    nation: Nation
    controller: Nation | None
    """The major whose player runs it."""
    reserve: Ships = Ships()
    """Ships in no fleet."""
    fleets: tuple[Fleet, ...] = ()
    stocks: dict[Stock, int] = field(default_factory=dict)
    builds: tuple[Build, ...] = ()
    ledger: tuple[Posting, ...] = ()
    """The ledger's latest lines, which do not yet fill a page."""
    closed_pages: tuple[str, ...] = ()
    """The ledger's full pages, as text so that loading a campaign need not parse years of lines."""
    pages_put_away: int = field(default=0, repr=False)
    """How many earlier pages are in the game's archive."""
    owes_removal: bool = False
    past_controllers: tuple[Nation, ...] = ()
    """The majors that have run it before, whose players' secrets are still in these books."""

    @property
    def ships(self) -> Ships:
        return sum((fleet.ships for fleet in self.fleets), self.reserve)

    @property
    def edition(self) -> str:
        """A checksum of the navy, by which a form is known to be out of date."""
        return f"{zlib.crc32(repr(replace(self, closed_pages=())).encode()):x}"

    @property
    def lines_booked(self) -> int:
        return (self.pages_put_away + len(self.closed_pages)) * LINES_A_PAGE + len(self.ledger)

    def postings(self, start: int = 0, stop: int | None = None) -> list[Posting]:
        """Return a slice of the whole ledger, oldest first, parsing only the pages it needs."""
        stop, absent = (
            self.lines_booked if stop is None else stop,
            self.pages_put_away * LINES_A_PAGE,
        )
        assert start >= absent, "those lines are in the archive"
        start, stop = start - absent, stop - absent
        first = min(start // LINES_A_PAGE, len(self.closed_pages))
        pages = self.closed_pages[first : stop // LINES_A_PAGE + 1]
        lines = [*(line for page in pages for line in lines_on(page)), *self.ledger]
        return lines[start - first * LINES_A_PAGE : stop - first * LINES_A_PAGE]

    def stock(self, stock: Stock) -> int:
        return self.stocks.get(stock, 0)

    def fleet(self, number: int) -> Fleet:
        for fleet in self.fleets:
            if fleet.marker.number == number:
                return fleet
        raise Illegal(CampaignFault.NO_SUCH_FLEET)

    def with_fleet(self, fleet: Fleet) -> "Navy":
        """Add or replace a fleet, or take it off the board if it has no ships."""
        others = [each for each in self.fleets if each.marker != fleet.marker]
        fleets = [*others, fleet] if fleet.ships.total else others
        return replace(self, fleets=tuple(sorted(fleets, key=lambda each: each.marker.number)))

    def booking(self, posting: Posting) -> "Navy":
        """Add a line to the ledger and apply it to the stocks. The caller moves any ships."""
        changes = {stock: amount for stock, amount in posting.stocks.items() if amount}
        stocks = {stock: self.stock(stock) + amount for stock, amount in changes.items()}
        for stock, left in stocks.items():
            if left < 0 and stock is not Stock.POINTS:
                raise Illegal(
                    CampaignFault.CANNOT_AFFORD,
                    stock=stock,
                    needed=-changes[stock],
                    held=self.stock(stock),
                )
        ledger, closed = (*self.ledger, replace(posting, stocks=changes)), self.closed_pages
        if len(ledger) >= LINES_A_PAGE:
            ledger, closed = ledger[LINES_A_PAGE:], (*closed, closed_page(ledger[:LINES_A_PAGE]))
        return replace(self, stocks=self.stocks | stocks, ledger=ledger, closed_pages=closed)
