"""What a player does with his fleets. Each method returns the campaign as it then is."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from rules.campaign.books import stacks
from rules.campaign.books.flag_list import FlagList
from rules.campaign.books.navy import Corps, Fleet, Marker
from rules.campaign.books.places import Place
from rules.campaign.books.state import CampaignState
from rules.campaign.faults import CampaignFault
from rules.campaign.house import CampaignRules
from rules.empires.nations import Nation
from rules.names import fold
from rules.naval.ships import Ships
from rules.refusals import Illegal
from rules.view import Context

MAX_FLEETS = 12
RESERVE = 0
"""Stands for the reserve wherever a fleet's number is expected."""


@dataclass(frozen=True)
class Admiralty:
    campaign: CampaignState
    house: CampaignRules
    locked: Collection[str] = ()

    @classmethod
    def of(cls, campaign: CampaignState, context: Context) -> "Admiralty":
        # Take off admirals who no longer serve: a rollback can restore one whom the list has lost.
        unfit = FlagList(campaign, context.house).unfit()
        return cls(campaign.with_fleets(unfit), context.house, context.locked)

    @property
    def flags(self) -> FlagList:
        return FlagList(self.campaign, self.house)

    def free(self, marker: Marker) -> Fleet:
        fleet = self.campaign.fleet(marker)
        if marker.key in self.locked:
            raise Illegal(CampaignFault.IN_BATTLE)
        return fleet

    def stack(self, marker: Marker) -> list[Fleet]:
        return stacks.stack_of(self.campaign, self.campaign.fleet(marker), self.locked)

    def owed(self, nation: Nation) -> list[Fleet]:
        """Return the fleets with a misplaced admiral, if the player must take one of them off."""
        navy = self.campaign.navies[nation]
        wrong = self.flags.misplaced(navy) if navy.owes_removal else self.flags.barred(navy)
        return [fleet for fleet in wrong if fleet.marker.key not in self.locked]

    def require_nothing_owed(self, nation: Nation) -> None:
        if owed := self.owed(nation):
            raise Illegal(
                CampaignFault.REMOVAL_OWED, admirals=tuple(fleet.admiral for fleet in owed)
            )

    def next_marker(self, nation: Nation) -> Marker:
        taken = {fleet.marker.number for fleet in self.campaign.navies[nation].fleets}
        for number in range(1, MAX_FLEETS + 1):
            if number not in taken:
                return Marker(nation, number)
        raise Illegal(CampaignFault.TOO_MANY_FLEETS, limit=MAX_FLEETS)

    def form(
        self, nation: Nation, ships: Ships, place: str, source: int = RESERVE
    ) -> CampaignState:
        where = self.campaign.gazetteer().read(place)
        new = Fleet(self.next_marker(nation), self.label(where), Ships())
        return self._shift(nation, ships, self._berth(nation, source), new).with_places([where])

    def transfer(self, nation: Nation, ships: Ships, source: int, target: int) -> CampaignState:
        if source == target:
            raise Illegal(CampaignFault.TWO_FLEETS)
        return self._shift(nation, ships, self._berth(nation, source), self._berth(nation, target))

    def move(self, markers: Sequence[Marker], place: str) -> CampaignState:
        for marker in markers:
            self.require_nothing_owed(marker.nation)
        where = self.campaign.gazetteer().read(place)
        moved = [replace(self.free(marker), place=self.label(where)) for marker in markers]
        after = self.campaign.with_places([where]).with_fleets(moved)
        return self._seaworthy(after, markers[0].nation)

    def load(self, marker: Marker, corps: Corps) -> CampaignState:
        fleet = self.free(marker)
        self.require_nothing_owed(marker.nation)
        if fleet.corps:
            raise Illegal(CampaignFault.HAS_CORPS)
        if not corps.places:
            raise Illegal(CampaignFault.NONE_GIVEN)
        return self._seaworthy(
            self.campaign.with_fleets([replace(fleet, corps=corps)]), marker.nation
        )

    def unload(self, marker: Marker) -> CampaignState:
        return self.campaign.with_fleets([replace(self.free(marker), corps=None)])

    def place(self, marker: Marker, name: str) -> CampaignState:
        fleet = self.free(marker)
        self.require_nothing_owed(marker.nation)
        self.flags.check_placing(fleet, name)
        return self.campaign.with_fleets([replace(fleet, admiral=name)])

    def take_off(self, marker: Marker) -> CampaignState:
        fleet, navy = self.free(marker), self.campaign.navies[marker.nation]
        navy = replace(navy, owes_removal=navy.owes_removal and fleet not in self.owed(navy.nation))
        return self.campaign.with_navy(navy.with_fleet(replace(fleet, admiral="")))

    def label(self, place: Place) -> str:
        """Return a place's name, spelt as it is for any fleet that is already there."""
        gazetteer = self.campaign.gazetteer()
        labels = (fleet.place for fleet in self.campaign.fleets())
        return next((each for each in labels if gazetteer.read(each) == place), place.label)

    def _berth(self, nation: Nation, number: int) -> Fleet | None:
        return None if number == RESERVE else self.free(Marker(nation, number))

    def _shift(
        self, nation: Nation, ships: Ships, source: Fleet | None, target: Fleet | None
    ) -> CampaignState:
        self.require_nothing_owed(nation)
        navy = self.campaign.navies[nation]
        held = source.ships if source else navy.reserve
        if not ships.total:
            raise Illegal(CampaignFault.NONE_GIVEN)
        if not held.includes(ships):
            raise Illegal(CampaignFault.NOT_ENOUGH_SHIPS, held=str(held) or "0")
        if source and target and fold(source.place) != fold(target.place):
            raise Illegal(CampaignFault.NOT_TOGETHER)
        if source and source.corps and held == ships:
            raise Illegal(CampaignFault.HAS_CORPS)
        if target and (target.ships + ships).total > self.house.ships_in_a_fleet:
            raise Illegal(CampaignFault.FLEET_TOO_LARGE, limit=self.house.ships_in_a_fleet)
        navy = (
            navy.with_fleet(replace(source, ships=held - ships))
            if source
            else replace(navy, reserve=held - ships)
        )
        navy = (
            navy.with_fleet(replace(target, ships=target.ships + ships))
            if target
            else replace(navy, reserve=navy.reserve + ships)
        )
        if barred := self.flags.barred(navy):
            raise Illegal(CampaignFault.WEAKEST_ONLY, admiral=barred[0].admiral)
        return self._seaworthy(self.campaign.with_navy(navy), nation)

    def _seaworthy(self, after: CampaignState, nation: Nation) -> CampaignState:
        """Refuse a change that adds to overloading. Any that a correction left may remain."""

        def excess(campaign: CampaignState) -> int:
            found = stacks.stacks(campaign, campaign.power(nation), self.locked)
            return sum(stacks.excess(stack, self.house) for stack in found)

        if excess(after) > excess(self.campaign):
            raise Illegal(CampaignFault.OVERLOADED, short=excess(after))
        return after
