"""Changing the public points by hand: a player his political points, and the umpire anyone's."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto

from rules.campaign.books.ledger import Posting, Reason, Stock
from rules.campaign.books.state import CampaignState
from rules.campaign.faults import CampaignFault
from rules.command import Applied, Command
from rules.empires.nations import Nation
from rules.refusals import Illegal
from rules.table import EVERYONE, Event
from rules.view import Context, Viewer


class PointsFault(Enum):
    NOT_PUBLIC = auto()
    NOT_YOUR_POINTS = auto()
    NO_REASON = auto()


class OwnPointsChanged(Event, stored_as="campaign.OwnPointsChanged"):
    power: Nation
    change: int
    total: int
    why: str


class ChangeOwnPoints(Command, stored_as="campaign.ChangeOwnPoints"):
    power: Nation
    change: int
    why: str

    when_stale = CampaignFault.BOOKS_CHANGED

    def edition(self, state: CampaignState) -> str:
        return state.navies[self.power].edition

    def scope(self) -> str:
        return self.power

    def period(self, state: CampaignState) -> str:
        return str(state.month)

    def apply(self, state: CampaignState, by: Viewer, context: Context) -> Applied:
        require_public(state)
        party = state.party(self.power)
        if party not in by.parties:
            raise Illegal(PointsFault.NOT_YOUR_POINTS)
        if party in context.conceded:
            raise Illegal(CampaignFault.CONCEDED)
        if not self.change:
            raise Illegal(CampaignFault.NONE_GIVEN)
        if not self.why.strip():
            raise Illegal(PointsFault.NO_REASON)
        posting = Posting(state.month, Reason.OWN_ENTRY, self.why, {Stock.POINTS: self.change})
        navy = state.navies[self.power].booking(posting)
        changed = OwnPointsChanged(self.power, self.change, navy.stock(Stock.POINTS), self.why)
        return Applied(state.with_navy(navy), ((changed, EVERYONE),))


def require_public(campaign: CampaignState) -> None:
    if campaign.position is None:
        raise Illegal(PointsFault.NOT_PUBLIC)


def set_points(
    campaign: CampaignState,
    political: Mapping[Nation, int],
    victory: Mapping[Nation, int],
    goals: Mapping[Nation, int],
    why: str,
) -> CampaignState:
    """Enter new totals for the powers named. A goal of 0 is none."""
    for power, total in political.items():
        navy = campaign.navies[power]
        change = {Stock.POINTS: total - navy.stock(Stock.POINTS)}
        posting = Posting(campaign.month, Reason.CORRECTION, why, change)
        campaign = campaign.with_navy(navy.booking(posting))
    old = campaign.diplomacy
    diplomacy = replace(
        old,
        victory_points={**old.victory_points, **victory},
        goals={power: goal for power, goal in {**old.goals, **goals}.items() if goal},
    )
    return replace(campaign, diplomacy=diplomacy)
