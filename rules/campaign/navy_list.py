"""Entering whole navies from one list: at set-up, or when a campaign moves in from the table."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import field, replace
from enum import Enum, auto

from rules.campaign.admiralty import Admiralty
from rules.campaign.books.ledger import Posting, Reason, Stock
from rules.campaign.books.navy import Fleet, Marker, Navy
from rules.campaign.books.places import Gazetteer, Place
from rules.campaign.books.position import Phase
from rules.campaign.books.state import CampaignState
from rules.campaign.faults import CampaignFault
from rules.campaign.news import news
from rules.command import Applied, Command
from rules.empires.nations import Nation
from rules.naval.ships import Ships
from rules.refusals import Illegal, Refusal
from rules.value import Value
from rules.view import Context, Viewer


class ListFault(Enum):
    TOO_MANY_SHIPS = auto()
    ALREADY_FORMED = auto()
    SET_UP_IS_OVER = auto()
    UMPIRE_ONLY = auto()
    CORPS_ABOARD = auto()
    PLACED_TWICE = auto()


class ListRefused(Illegal):
    """Carries every problem of a list, each with its row."""

    def __init__(self, problems: list[tuple[int, Refusal]]) -> None:
        super().__init__(problems[0][1].reason, **problems[0][1].facts)
        self.problems = problems


class ListedFleet(Value, stored_as="campaign.ListedFleet"):
    row: int
    fleet: Fleet
    promotions: int | None = None
    """Its admiral's, if the list gives his rank."""


class ListedNavy(Value, stored_as="campaign.ListedNavy"):
    row: int
    """The first that names it."""
    nation: Nation
    fleets: tuple[ListedFleet, ...] = ()
    reserve: Ships | None = None
    """If it is None, the reserve is whatever the fleets leave of the navy."""
    stocks: dict[Stock, int] = field(default_factory=dict)


class Doubt(Value):
    """A new place whose name nearly matches a known one."""

    row: int
    typed: Place
    known: Place


class Entered(Value):
    """The listed navies as a list leaves them."""

    navies: tuple[Navy, ...]
    gazetteer: Gazetteer
    doubts: tuple[Doubt, ...]


def edition_of(navies: Iterable[Navy]) -> str:
    return " ".join(navy.edition for navy in navies)


class FormNavies(Command, stored_as="campaign.FormNavies"):
    """A player's list, which the rules of play bind. The receipt is an `Entered`."""

    navies: tuple[ListedNavy, ...]

    when_stale = CampaignFault.BOOKS_CHANGED

    def edition(self, state: CampaignState) -> str:
        return edition_of(state.navies[listed.nation] for listed in self.navies)

    def scope(self) -> str:
        return self.navies[0].nation

    def period(self, state: CampaignState) -> str:
        return str(state.month)

    def apply(self, state: CampaignState, by: Viewer, context: Context) -> Applied:
        entry = _Entry(Admiralty.of(state, context), by_umpire=self.part_of_ruling)
        for listed in self.navies:
            with entry.noting(listed.row):
                self._require_open(state, listed, by, context)
                entry.enter(listed)
        if entry.problems:
            raise ListRefused(entry.problems)
        after = entry.admiralty.campaign
        new = (marker.key for marker in after.sightings() if marker not in state.sightings())
        navies = tuple(after.navies[listed.nation] for listed in self.navies)
        entered = Entered(navies, after.gazetteer(), tuple(entry.doubts))
        return Applied(after, tuple(news(state, after, by)), made=" ".join(new), receipt=entered)

    def _require_open(
        self, state: CampaignState, listed: ListedNavy, by: Viewer, context: Context
    ) -> None:
        party = state.party(listed.nation)
        if party not in by.parties:
            raise Illegal(CampaignFault.NOT_YOUR_BOOKS)
        if party in context.conceded:
            raise Illegal(CampaignFault.CONCEDED)
        if state.position and state.position.phase is not Phase.SET_UP:
            raise Illegal(ListFault.SET_UP_IS_OVER)
        if listed.fleets and state.navies[listed.nation].fleets:
            raise Illegal(ListFault.ALREADY_FORMED, nation=listed.nation)
        if listed.reserve is not None or Stock.HULKS in listed.stocks:
            raise Illegal(ListFault.UMPIRE_ONLY)


class ReplaceNavies(FormNavies, stored_as="campaign.ReplaceNavies"):
    """A neutral umpire's list. It replaces the fleets, and seniority does not bind it."""

    part_of_ruling = True

    def _require_open(
        self, state: CampaignState, listed: ListedNavy, by: Viewer, context: Context
    ) -> None:
        if not by.sees_all:
            raise Illegal(CampaignFault.NOT_UMPIRE)


class _Entry:
    """Writes lists into the books, and goes on past a problem so as to find the others."""

    def __init__(self, admiralty: Admiralty, *, by_umpire: bool) -> None:
        self.admiralty, self._by_umpire = admiralty, by_umpire
        self.problems: list[tuple[int, Refusal]] = []
        self.doubts: list[Doubt] = []

    @contextmanager
    def noting(self, row: int) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.problems.append((row, refusal))

    def enter(self, listed: ListedNavy) -> None:
        old = self._campaign.navies[listed.nation]
        if listed.fleets:
            self._form(old, listed)
        navy = self._campaign.navies[listed.nation]
        afloat = sum((fleet.ships for fleet in navy.fleets), Ships())
        with self.noting(listed.row):
            if listed.reserve is None and not old.ships.includes(afloat):
                raise Illegal(
                    ListFault.TOO_MANY_SHIPS,
                    nation=listed.nation,
                    listed=str(afloat),
                    held=str(old.ships) or "0",
                )
        reserve = old.ships - afloat if listed.reserve is None else listed.reserve
        navy = replace(navy, reserve=reserve)
        changes = {stock: total - old.stock(stock) for stock, total in listed.stocks.items()}
        ships = navy.ships - old.ships
        if any(changes.values()) or ships != Ships():
            navy = navy.booking(Posting(self._campaign.month, Reason.LISTED, "", changes, ships))
        self._campaign = self._campaign.with_navy(navy)
        self._place_admirals(listed)

    @property
    def _campaign(self) -> CampaignState:
        return self.admiralty.campaign

    @_campaign.setter
    def _campaign(self, campaign: CampaignState) -> None:
        self.admiralty = replace(self.admiralty, campaign=campaign)

    def _form(self, old: Navy, listed: ListedNavy) -> None:
        for fleet in old.fleets:
            if self.admiralty.free(fleet.marker).corps:
                raise Illegal(ListFault.CORPS_ABOARD, nation=old.nation)
        self._campaign = self._campaign.with_navy(replace(old, fleets=(), owes_removal=False))
        limit = self.admiralty.house.ships_in_a_fleet
        for each in listed.fleets:
            with self.noting(each.row):
                fleet = replace(each.fleet, admiral="")
                self._campaign = self._campaign.with_fleets([self._berthed(each.row, fleet)])
                if fleet.ships.total > limit:
                    raise Illegal(CampaignFault.FLEET_TOO_LARGE, limit=limit)

    def _berthed(self, row: int, fleet: Fleet) -> Fleet:
        """Spell a fleet's place as the campaign does, and note a new name that is near another."""
        gazetteer = self._campaign.gazetteer()
        place = gazetteer.read(fleet.place)
        self.doubts += [Doubt(row, place, near) for near in gazetteer.near(place)[:1]]
        label = self.admiralty.label(place)
        self._campaign = self._campaign.with_places([place])
        return replace(fleet, place=label)

    def _place_admirals(self, listed: ListedNavy) -> None:
        """Place the most senior first, since a junior's rightful fleet depends on theirs."""
        flagships = [each for each in listed.fleets if each.fleet.admiral]
        flags = self.admiralty.flags
        for each in sorted(flagships, key=lambda one: flags.admiral(one.fleet.admiral).seniority):
            with self.noting(each.row):
                self._place(each.fleet.marker, each.fleet.admiral, each.promotions)

    def _place(self, marker: Marker, name: str, promotions: int | None) -> None:
        campaign, flags = self._campaign, self.admiralty.flags
        service = flags.service(name)
        if any(fleet.admiral == name for fleet in campaign.fleets()):
            raise Illegal(ListFault.PLACED_TWICE, admiral=name)
        if name not in flags.available(marker.nation):
            raise Illegal(CampaignFault.UNAVAILABLE, admiral=name)
        if promotions not in (None, service.promotions):
            if not self._by_umpire:
                raise Illegal(ListFault.UMPIRE_ONLY)
            promoted = {name: replace(service, promotions=promotions or 0)}
            campaign = replace(campaign, service=campaign.service | promoted)
        if not self._by_umpire:
            flags.check_placing(campaign.fleet(marker), name)
        self._campaign = campaign.with_fleets([replace(campaign.fleet(marker), admiral=name)])
