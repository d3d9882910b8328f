"""What a battle does to the books."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from rules.campaign.battle.drowning import Drowned
from rules.campaign.battle.line_of_battle import Line, Officer
from rules.campaign.battle.spoils import Share
from rules.campaign.books.ledger import Posting, Reason, Stock
from rules.campaign.books.navy import Fleet, Marker
from rules.campaign.books.state import MAJORS, CampaignState, Service
from rules.dice.pool import D6, Pool
from rules.empires.leaders import HIT_ON, KILLED_ON
from rules.empires.nations import Nation
from rules.naval.admirals import Trait
from rules.naval.ships import Ships
from rules.table import Change, Event, Party, Table
from rules.value import Value


class Hazard(Value, stored_as="naval.Hazard"):
    """One side's roll for its admirals."""

    dice: tuple[int, ...]
    hit: Officer | None = None
    wound: int = 0
    successor_in: int = 0

    @property
    def killed(self) -> bool:
        return self.wound == KILLED_ON


async def hazard(table: Table, line: Line, by: Party, key: str) -> Hazard | None:
    named = [officer for officer in line.officers if officer.admiral.name]
    if not named:
        return None

    async def die(why: str, sides: int = D6.sides) -> int:
        return (await table.roll(f"{key}/{why}", Pool(1, sides), by)).faces[0]

    dice = (await table.roll(key, Pool(2), by)).faces
    if sum(dice) < HIT_ON:
        return Hazard(dice)
    hit = named[await die("which", len(named)) - 1] if named[1:] else named[0]
    wound = await die("wound")
    is_succeeded = wound == KILLED_ON and hit.trait is Trait.SUCCEEDED
    return Hazard(dice, hit, wound, await die("successor") if is_succeeded else 0)


class Toll(Value, stored_as="naval.Toll"):
    marker: Marker
    sunk: Ships
    left: Ships


class Settlement(Value, stored_as="naval.Reckoning"):
    """What a battle changes in one side's books."""

    commander: Nation
    tolls: tuple[Toll, ...]
    hulks: int
    points: int
    hazard: Hazard | None
    promoted: tuple[Officer, ...]
    shares: tuple[Share, ...] = ()
    """Each nation's part. Older reports have none: the commander's nation then took all."""

    def by_nation(self) -> tuple[Share, ...]:
        return self.shares or (Share(self.commander, self.hulks, self.points),)


class BattleSettled(Event, stored_as="naval.Reckoned"):
    sides: tuple[Settlement, ...]


class TroopsLost(Event, stored_as="naval.TroopsLost"):
    lost: tuple[Drowned, ...]


class Booked(Change):
    place: str
    sides: tuple[Settlement, ...]
    fleets: tuple[Fleet, ...]
    """Every fleet that the battle locked, as it is afterwards."""
    drowned: tuple[Drowned, ...]

    def apply(self, state: CampaignState) -> CampaignState:
        state = state.with_fleets(self.fleets)
        for nation, posting in list(self._postings(state)):
            state = state.with_navy(state.navies[nation].booking(posting))
        for side in self.sides:
            for officer in side.promoted:
                old = state.service.get(officer.admiral.name, Service())
                state = _serving(state, officer, replace(old, promotions=old.promotions + 1))
            if side.hazard:
                state = _struck(state, side.hazard)
        return state

    def _postings(self, state: CampaignState) -> Iterator[tuple[Nation, Posting]]:
        for side in self.sides:
            hulks, points = Counter[Nation](), Counter[Nation]()
            for share in side.by_nation():
                scorer = share.nation if share.nation in MAJORS else state.power(share.nation)
                hulks[share.nation] += share.hulks
                points[scorer] += share.points
            scorers = (nation for nation, gained in points.items() if gained)
            for nation in dict.fromkeys([*(toll.marker.nation for toll in side.tolls), *scorers]):
                sunk = sum(
                    (toll.sunk for toll in side.tolls if toll.marker.nation is nation), Ships()
                )
                stocks = {Stock.HULKS: hulks[nation], Stock.POINTS: points[nation]}
                yield (
                    nation,
                    Posting(state.month, Reason.BATTLE, self.place, stocks, Ships() - sunk),
                )
            if side.hazard and side.hazard.hit and side.hazard.successor_in:
                hit = side.hazard.hit
                yield (
                    hit.nation,
                    Posting(
                        state.month, Reason.ADMIRAL_KILLED, hit.admiral.name, {Stock.POINTS: -1}
                    ),
                )
        for each in self.drowned:
            yield (
                each.marker.nation,
                Posting(
                    state.month,
                    Reason.DROWNED,
                    f"{each.corps} {each.factors}{each.troop[0].upper()}",
                ),
            )


def _serving(campaign: CampaignState, officer: Officer, service: Service) -> CampaignState:
    return replace(campaign, service=campaign.service | {officer.admiral.name: service})


def _struck(campaign: CampaignState, hazard: Hazard) -> CampaignState:
    if hazard.hit is None:
        return campaign
    name = hazard.hit.admiral.name
    old = campaign.service.get(name, Service())
    if hazard.successor_in:
        service = Service(away_until=campaign.month + hazard.successor_in)
    else:
        service = (
            replace(old, dead=True)
            if hazard.killed
            else replace(old, away_until=campaign.month + hazard.wound)
        )
    vacated = [replace(fleet, admiral="") for fleet in campaign.fleets() if fleet.admiral == name]
    return _serving(campaign.with_fleets(vacated), hazard.hit, service)
