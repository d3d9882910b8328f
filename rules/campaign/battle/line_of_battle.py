"""One side of a campaign's battle, as it stood when the battle began."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from rules.campaign.admiralty import Admiralty
from rules.campaign.books import stacks
from rules.campaign.books.navy import Fleet, Marker
from rules.campaign.faults import CampaignFault
from rules.campaign.house import CampaignRules
from rules.empires.losses import shared
from rules.empires.nations import Nation
from rules.naval.admirals import Admiral, Trait, default_admiral
from rules.naval.force import Force, Situation
from rules.naval.ships import Ship, Ships
from rules.refusals import Illegal
from rules.table import UMPIRES, Party
from rules.value import Value

T = TypeVar("T")
MARKERS_AN_ADMIRAL = 2


def most_markers(admirals: int) -> int:
    return MARKERS_AN_ADMIRAL * max(admirals, 1)


class Officer(Value, stored_as="naval.Officer"):
    nation: Nation
    admiral: Admiral
    trait: Trait | None = None
    next_rank: str = ""


class Contingent(Value, stored_as="naval.Contingent"):
    """One player's fleets at the battle."""

    party: Party
    fighting: tuple[Fleet, ...]
    standing_by: tuple[Fleet, ...]
    """The rest of their stack, with whom they share their troops."""
    power: Nation | None = None
    """None in a battle that was stored without it."""

    def is_laden(self, house: CampaignRules) -> bool:
        return stacks.load(self.fighting) > 0 or stacks.excess(self.standing_by, house) > 0


class Line(Value, stored_as="naval.Line"):
    contingents: tuple[Contingent, ...]
    officers: tuple[Officer, ...]
    """The named admirals, or else each nation's default one."""
    situation: Situation = Situation()

    @classmethod
    def of(cls, admiralty: Admiralty, markers: Sequence[Marker]) -> "Line":
        line = cls.drawn_up(admiralty, markers)
        if len(markers) > most_markers(sum(bool(each.admiral.name) for each in line.officers)):
            raise Illegal(CampaignFault.TOO_MANY_MARKERS, limit=MARKERS_AN_ADMIRAL)
        return line

    @classmethod
    def drawn_up(cls, admiralty: Admiralty, markers: Sequence[Marker]) -> "Line":
        """Return the line of these fleets, however many they are."""
        campaign, fleets = admiralty.campaign, list(map(admiralty.free, markers))
        officers = [
            _officer(admiralty, fleet)
            for fleet in fleets
            if fleet.admiral
            and fleet not in admiralty.flags.barred(campaign.navies[fleet.marker.nation])
        ]
        contingents = []
        for power in dict.fromkeys(campaign.power(marker.nation) for marker in markers):
            own = [fleet for fleet in fleets if campaign.power(fleet.marker.nation) is power]
            rest = [fleet for fleet in admiralty.stack(own[0].marker) if fleet not in own]
            contingents.append(
                Contingent(campaign.party(power) or UMPIRES, tuple(own), tuple(rest), power)
            )
        nations = dict.fromkeys(marker.nation for marker in markers)
        defaults = (
            Officer(nation, default_admiral(nation, admiralty.house.admirals)) for nation in nations
        )
        return cls(tuple(contingents), tuple(officers or defaults))

    @property
    def fleets(self) -> list[Fleet]:
        return [fleet for contingent in self.contingents for fleet in contingent.fighting]

    @property
    def ships(self) -> dict[Nation, Ships]:
        return self._by_nation(self.fleets)

    @property
    def parties(self) -> tuple[Party, ...]:
        return tuple(dict.fromkeys(contingent.party for contingent in self.contingents))

    @property
    def most_senior(self) -> tuple[Officer, ...]:
        top = min(officer.admiral.seniority for officer in self.officers)
        return tuple(officer for officer in self.officers if officer.admiral.seniority == top)

    def contingent_of(self, nation: Nation) -> Contingent:
        return next(
            each
            for each in self.contingents
            if any(fleet.marker.nation is nation for fleet in each.fighting)
        )

    def force(self, commander: Officer, house: CampaignRules) -> Force:
        by_nation = self.ships
        allies = {
            nation: ships.total
            for nation, ships in by_nation.items()
            if nation is not commander.nation and ships.total
        }
        laden = any(contingent.is_laden(house) for contingent in self.contingents)
        ships = sum(by_nation.values(), Ships())
        return Force(commander.nation, commander.admiral, ships, laden, allies, self.situation)

    def worn(self, *losses: Ships) -> "Line":
        """Return the line as it is after these losses."""
        left = {fleet.marker: fleet for fleet in self.after(*losses)}
        contingents = (
            replace(each, fighting=tuple(left[fleet.marker] for fleet in each.fighting))
            for each in self.contingents
        )
        return replace(self, contingents=tuple(contingents))

    def after(self, *losses: Ships) -> list[Fleet]:
        """Return its fleets after these losses, each shared among nations and then fleets."""
        fleets = self.fleets
        for sunk in losses:
            of_nation = _apportioned(sunk, self._by_nation(fleets))
            of_fleet: dict[Marker, Ships] = {}
            for nation, share in of_nation.items():
                of_fleet |= _apportioned(
                    share, {f.marker: f.ships for f in fleets if f.marker.nation is nation}
                )
            fleets = [
                replace(fleet, ships=fleet.ships - of_fleet[fleet.marker]) for fleet in fleets
            ]
        return fleets

    @staticmethod
    def _by_nation(fleets: Sequence[Fleet]) -> dict[Nation, Ships]:
        totals: dict[Nation, Ships] = {}
        for fleet in fleets:
            totals[fleet.marker.nation] = totals.get(fleet.marker.nation, Ships()) + fleet.ships
        return totals


def _apportioned(sunk: Ships, had: Mapping[T, Ships]) -> dict[T, Ships]:
    lost = {
        ship: shared(count, {owner: ships.counts()[ship] for owner, ships in had.items()})
        for ship, count in sunk.counts().items()
    }
    return {owner: Ships.of({ship: lost[ship][owner] for ship in Ship}) for owner in had}


def _officer(admiralty: Admiralty, fleet: Fleet) -> Officer:
    flags, name = admiralty.flags, fleet.admiral
    commission = flags.commission(name)
    higher = commission.ranks[flags.service(name).promotions + 1 :]
    return Officer(commission.nation, flags.admiral(name), commission.trait, next(iter(higher), ""))
