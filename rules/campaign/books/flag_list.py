"""Which admirals serve, and on which fleets they belong."""

from dataclasses import dataclass, replace

from rules.campaign.books.navy import Fleet, Navy
from rules.campaign.books.state import CampaignState, Service
from rules.campaign.faults import CampaignFault
from rules.empires.nations import Nation
from rules.naval.admirals import DEFAULT, Admiral, Commission, Trait
from rules.naval.house import HouseRules
from rules.refusals import Illegal


@dataclass(frozen=True)
class FlagList:
    campaign: CampaignState
    house: HouseRules

    def commissions(self, nation: Nation) -> list[Commission]:
        return [
            each for each in self.house.admirals if each.nation is nation and each.name != DEFAULT
        ]

    def commission(self, name: str) -> Commission:
        for each in self.house.admirals:
            if each.name == name:
                return each
        raise Illegal(CampaignFault.UNAVAILABLE, admiral=name)

    def service(self, name: str) -> Service:
        return self.campaign.service.get(name, Service())

    def admiral(self, name: str) -> Admiral:
        ranks = self.commission(name).ranks
        return Admiral.ranked(name, ranks[min(self.service(name).promotions, len(ranks) - 1)])

    def available(self, nation: Nation) -> list[str]:
        """Return the admirals who serve now, with a fleet or not, the most senior first."""
        month = self.campaign.month
        names = [
            each.name
            for each in self.commissions(nation)
            if each.year <= month // 12
            and (each.trait is not Trait.BONAPARTIST or self.campaign.bonapartist)
            and not self.service(each.name).dead
            and self.service(each.name).away_until <= month
        ]
        return sorted(names, key=lambda name: self.admiral(name).seniority)

    def due(self, navy: Navy, name: str) -> list[Fleet]:
        """Return the fleets that an admiral's seniority entitles him to, whether free or not."""
        costs = sorted((fleet.ships.cost for fleet in navy.fleets), reverse=True)
        if self._is_maverick(name):
            rightful = [] if navy.reserve.total else costs[-1:]
        else:
            own = self.admiral(name).seniority
            others = [
                self.admiral(fleet.admiral).seniority
                for fleet in navy.fleets
                if fleet.admiral not in ("", name) and not self._is_maverick(fleet.admiral)
            ]
            seniors = sum(other < own for other in others)
            rightful = costs[seniors : seniors + others.count(own) + 1]
        return [fleet for fleet in navy.fleets if fleet.ships.cost in rightful]

    def misplaced(self, navy: Navy) -> list[Fleet]:
        return [
            fleet
            for fleet in navy.fleets
            if fleet.admiral and fleet not in self.due(navy, fleet.admiral)
        ]

    def barred(self, navy: Navy) -> list[Fleet]:
        """Return the fleets whose admiral cannot command them now.

        Seniority binds only when an admiral is placed, but a maverick's conditions always do.
        """
        return [fleet for fleet in self.misplaced(navy) if self._is_maverick(fleet.admiral)]

    def check_placing(self, fleet: Fleet, name: str) -> None:
        navy = self.campaign.navies[fleet.marker.nation]
        if name not in self.available(navy.nation) or any(
            each.admiral == name for each in navy.fleets
        ):
            raise Illegal(CampaignFault.UNAVAILABLE, admiral=name)
        if self._is_maverick(name) and navy.reserve.total:
            raise Illegal(CampaignFault.SHIPS_IN_RESERVE, admiral=name)
        due = self.due(navy, name)
        free = [each for each in due if not each.admiral]
        if not free:
            taken = due[0] if due else fleet  # None is due if his seniors have every fleet.
            raise Illegal(
                CampaignFault.FLEET_NOT_FREE,
                admiral=name,
                number=taken.marker.number,
                holder=taken.admiral,
            )
        if fleet not in free:
            raise Illegal(
                CampaignFault.NOT_HIS_FLEET,
                admiral=name,
                fleets=tuple(each.marker.number for each in free),
            )

    def _is_maverick(self, name: str) -> bool:
        return self.commission(name).trait is Trait.MAVERICK

    def unfit(self) -> list[Fleet]:
        """Return the fleets whose admiral no longer serves, each with him taken off."""
        return [
            replace(fleet, admiral="")
            for fleet in self.campaign.fleets()
            if fleet.admiral and fleet.admiral not in self.available(fleet.marker.nation)
        ]
