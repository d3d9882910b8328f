"""Everything that a player or the umpire writes in a nation's books."""

from abc import abstractmethod
from dataclasses import replace
from typing import ClassVar

from rules.campaign import corrections, dockyard
from rules.campaign.admiralty import RESERVE, Admiralty
from rules.campaign.battle.fleet_action import FleetAction
from rules.campaign.books.ledger import Stock
from rules.campaign.books.navy import Corps, Marker
from rules.campaign.books.state import CampaignState, Service
from rules.campaign.faults import CampaignFault
from rules.campaign.month.permissions import Work, require_phase, require_way_for_ships
from rules.campaign.news import Corrected, Extract, news
from rules.campaign.supply import supply
from rules.command import Applied, Command
from rules.empires.nations import Nation
from rules.naval.ships import Ships
from rules.refusals import Illegal
from rules.sides import BySide, by_side
from rules.table import UMPIRES
from rules.view import Context, Viewer


class BooksCommand(Command):
    """Something done from one nation's books, by its player or by a neutral umpire."""

    nation: Nation

    when_stale = CampaignFault.BOOKS_CHANGED
    work: ClassVar[Work | None] = None
    """What kind of work it is, if the month's sequence keeps it to a phase."""

    def edition(self, state: CampaignState) -> str:
        return state.navies[self.nation].edition

    def scope(self) -> str:
        return self.nation

    def period(self, state: CampaignState) -> str:
        return str(state.month)

    def opened(self, state: CampaignState, by: Viewer, context: Context) -> Admiralty:
        if not state.is_open_to(by, self.nation):
            raise Illegal(CampaignFault.NOT_YOUR_BOOKS)
        if not by.sees_all and state.party(self.nation) in context.conceded:
            raise Illegal(CampaignFault.CONCEDED)
        admiralty = Admiralty.of(state, context)
        if not by.sees_all:
            self.require_in_sequence(admiralty)
        return admiralty

    def require_in_sequence(self, admiralty: Admiralty) -> None:
        campaign, power = admiralty.campaign, admiralty.campaign.power(self.nation)
        if self.work:
            require_phase(campaign.position, self.work, power, afloat=campaign.is_afloat(power))

    def marker(self, number: int) -> Marker:
        return Marker(self.nation, number)


class NavyCommand(BooksCommand):
    def apply(self, state: CampaignState, by: Viewer, context: Context) -> Applied:
        after = self.change(self.opened(state, by, context))
        new = (marker.key for marker in after.sightings() if marker not in state.sightings())
        return Applied(after, tuple(news(state, after, by)), made=" ".join(new))

    @abstractmethod
    def change(self, admiralty: Admiralty) -> CampaignState: ...


class FormFleet(NavyCommand, stored_as="campaign.FormFleet"):
    ships: Ships
    place: str
    source: int

    work = Work.REINFORCING

    def require_in_sequence(self, admiralty: Admiralty) -> None:
        super().require_in_sequence(admiralty)
        require_way_for_ships(admiralty.campaign, from_reserve=not self.source, to=self.place)

    def change(self, admiralty: Admiralty) -> CampaignState:
        navy = admiralty.campaign.navies[self.nation]
        place = self.place or (navy.fleet(self.source).place if self.source else "")
        return admiralty.form(self.nation, self.ships, place, self.source)


class TransferShips(NavyCommand, stored_as="campaign.TransferShips"):
    ships: Ships
    source: int
    target: int

    work = Work.REINFORCING

    def require_in_sequence(self, admiralty: Admiralty) -> None:
        super().require_in_sequence(admiralty)
        campaign = admiralty.campaign
        to = None if self.target == RESERVE else campaign.fleet(self.marker(self.target)).place
        require_way_for_ships(campaign, from_reserve=self.source == RESERVE, to=to)

    def change(self, admiralty: Admiralty) -> CampaignState:
        return admiralty.transfer(self.nation, self.ships, self.source, self.target)


class MoveFleets(NavyCommand, stored_as="campaign.MoveFleets"):
    number: int
    markers: tuple[Marker, ...]
    """The fleets that move, all from the stack of fleet `number`."""
    place: str

    work = Work.SAILING

    def change(self, admiralty: Admiralty) -> CampaignState:
        stack = (fleet.marker for fleet in admiralty.stack(self.marker(self.number)))
        moving = [marker for marker in stack if marker in self.markers]
        if len(moving) < len(self.markers):
            raise Illegal(CampaignFault.PARTED)
        return admiralty.move(moving, self.place)


class LoadCorps(NavyCommand, stored_as="campaign.LoadCorps"):
    number: int
    corps: Corps

    work = Work.CARRYING

    def change(self, admiralty: Admiralty) -> CampaignState:
        return admiralty.load(self.marker(self.number), self.corps)


class LandCorps(NavyCommand, stored_as="campaign.LandCorps"):
    number: int

    work = Work.CARRYING

    def change(self, admiralty: Admiralty) -> CampaignState:
        return admiralty.unload(self.marker(self.number))


class PlaceAdmiral(NavyCommand, stored_as="campaign.PlaceAdmiral"):
    number: int
    admiral: str

    work = Work.REINFORCING

    def change(self, admiralty: Admiralty) -> CampaignState:
        return admiralty.place(self.marker(self.number), self.admiral)


class TakeAdmiralOff(NavyCommand, stored_as="campaign.TakeAdmiralOff"):
    number: int
    only_if_owed: bool
    """Do nothing unless a removal is owed, so that a second tap takes no second admiral off."""

    work = Work.REINFORCING

    def require_in_sequence(self, admiralty: Admiralty) -> None:
        owed = (fleet.marker.number for fleet in admiralty.owed(self.nation))
        if not (self.only_if_owed or self.number in owed):
            super().require_in_sequence(admiralty)

    def change(self, admiralty: Admiralty) -> CampaignState:
        marker = self.marker(self.number)
        if self.only_if_owed and admiralty.free(marker) not in admiralty.owed(self.nation):
            return admiralty.campaign
        return admiralty.take_off(marker)


class BuildShips(NavyCommand, stored_as="campaign.BuildShips"):
    ships: Ships
    from_hulks: bool

    work = Work.BUILDING

    def change(self, admiralty: Admiralty) -> CampaignState:
        campaign, house = admiralty.campaign, admiralty.house
        return dockyard.build(campaign, house, self.nation, self.ships, from_hulks=self.from_hulks)


class EnterStocks(NavyCommand, stored_as="campaign.EnterStocks"):
    amounts: dict[Stock, int]
    why: str

    def change(self, admiralty: Admiralty) -> CampaignState:
        return dockyard.enter(admiralty.campaign, self.nation, self.amounts, self.why)


class GiveStocks(NavyCommand, stored_as="campaign.GiveStocks"):
    to: Nation
    amounts: dict[Stock, int]

    def change(self, admiralty: Admiralty) -> CampaignState:
        return dockyard.give(admiralty.campaign, self.nation, self.to, self.amounts)


class WatchAgain(NavyCommand, stored_as="campaign.WatchAgain"):
    """Take back a pass on the whole phase's interceptions."""

    def change(self, admiralty: Admiralty) -> CampaignState:
        campaign, power = admiralty.campaign, admiralty.campaign.power(self.nation)
        waived = {p: month for p, month in campaign.interceptions_waived.items() if p is not power}
        return replace(campaign, interceptions_waived=waived)


class Correction(NavyCommand):
    """For a neutral umpire alone. The owner is told what it was before, and what it is now."""

    part_of_ruling = True

    def apply(self, state: CampaignState, by: Viewer, context: Context) -> Applied:
        if not by.sees_all:
            raise Illegal(CampaignFault.NOT_UMPIRE)
        applied = super().apply(state, by, context)
        assert isinstance(applied.state, CampaignState)
        corrected = Corrected(self.nation, self.extract(state), self.extract(applied.state))
        owner = state.party(self.nation) or UMPIRES
        return replace(applied, told=(*applied.told, (corrected, owner)))

    @abstractmethod
    def extract(self, campaign: CampaignState) -> Extract: ...


class SetStocks(Correction, stored_as="campaign.SetStocks"):
    values: dict[Stock, int]
    why: str

    def change(self, admiralty: Admiralty) -> CampaignState:
        return corrections.set_stocks(admiralty.campaign, self.nation, self.values, self.why)

    def extract(self, campaign: CampaignState) -> Extract:
        return Extract({stock: campaign.navies[self.nation].stock(stock) for stock in self.values})


class SetShips(Correction, stored_as="campaign.SetShips"):
    number: int
    ships: Ships
    why: str

    def change(self, admiralty: Admiralty) -> CampaignState:
        return corrections.set_ships(admiralty, self.nation, self.number, self.ships, self.why)

    def extract(self, campaign: CampaignState) -> Extract:
        navy = campaign.navies[self.nation]
        held = {0: navy.reserve} | {fleet.marker.number: fleet.ships for fleet in navy.fleets}
        return Extract(ships=held.get(self.number, Ships()), number=self.number)


class SetBuild(Correction, stored_as="campaign.SetBuild"):
    months: int
    ships: Ships
    why: str

    def change(self, admiralty: Admiralty) -> CampaignState:
        campaign = admiralty.campaign
        return corrections.set_build(campaign, self.nation, self.ships, self.months, self.why)

    def extract(self, campaign: CampaignState) -> Extract:
        ready, builds = campaign.month + self.months, campaign.navies[self.nation].builds
        ships = sum((build.ships for build in builds if build.ready == ready), Ships())
        return Extract(ships=ships, ready=ready)


class SetAdmiral(Correction, stored_as="campaign.SetAdmiral"):
    """Each of its last three fields leaves that part as it is, if it is None."""

    admiral: str
    dead: bool
    promotions: int | None
    months_away: int | None
    number: int | None

    def change(self, admiralty: Admiralty) -> CampaignState:
        campaign, service = admiralty.campaign, admiralty.flags.service(self.admiral)
        if self.promotions is not None:
            service = replace(service, promotions=self.promotions)
        if self.dead:
            service = replace(service, away_until=0, dead=True)
        elif self.months_away is not None:
            service = replace(service, away_until=campaign.month + self.months_away, dead=False)
        serves = not service.dead and service.away_until <= campaign.month
        kept = self._fleet_number(campaign) if serves else 0
        number = kept if self.number is None else self.number
        return corrections.set_admiral(admiralty, self.admiral, service, number)

    def extract(self, campaign: CampaignState) -> Extract:
        service = campaign.service.get(self.admiral, Service())
        if service.away_until <= campaign.month:
            service = replace(service, away_until=0)
        return Extract(number=self._fleet_number(campaign), admiral=self.admiral, service=service)

    def _fleet_number(self, campaign: CampaignState) -> int:
        return next((f.marker.number for f in campaign.fleets() if f.admiral == self.admiral), 0)


class GiveSupply(BooksCommand):
    number: int
    port: Marker | None
    province: str

    def apply(self, state: CampaignState, by: Viewer, context: Context) -> Applied:
        admiralty, port = self.opened(state, by, context), self.port
        if port and state.power(port.nation) is not state.power(self.nation):
            raise Illegal(CampaignFault.NOT_YOUR_FLEET)
        if port and not context.has_umpire:
            raise Illegal(CampaignFault.NO_UMPIRE)
        giver, marker = state.party(self.nation) or UMPIRES, self.marker(self.number)
        return Applied(state, begins=supply(admiralty, giver, marker, port, self.province))


class GiveBattle(Command):
    """Begin a battle. The receipt is True if it is offered, and False if nobody may decline."""

    markers: BySide[tuple[Marker, ...]]

    def apply(self, state: CampaignState, by: Viewer, context: Context) -> Applied:
        if state.position:
            raise Illegal(CampaignFault.ATTACK_IN_TURN)
        attackers = (state.party(marker.nation) for marker in self.markers.attacker)
        own = by.parties - context.conceded
        challenger = next((party for party in attackers if party in own), None)
        if challenger is None and not by.sees_all:
            raise Illegal(CampaignFault.NOT_YOUR_ATTACK)
        # The umpire commands for an empty seat, as he does for a minor that nobody controls.
        parties = {
            major: UMPIRES if party in context.unplayed else party
            for major, party in state.parties.items()
        }
        battle = FleetAction.between(
            Admiralty.of(replace(state, parties=parties), context),
            by_side(lambda side: self.markers[side]),
            challenger,
        )
        if UMPIRES in battle.parties() and not context.has_neutral_umpire:
            raise Illegal(CampaignFault.UNPLAYED)
        return Applied(state, begins=battle, receipt=bool(battle.invited))
