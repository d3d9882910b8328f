"""A campaign as the engine stores it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Self

from rules.campaign.books.ledger import Posting, Reason, Stock
from rules.campaign.books.state import CampaignState
from rules.campaign.house import CampaignRules
from rules.campaign.month import sequence
from rules.campaign.refit import refit
from rules.campaign.view import CampaignView, campaign_view
from rules.empires.sheets import Refittable
from rules.land.veterans import Theatre
from rules.table import Interval, Party, Procedure
from rules.view import Context, Viewer


class Campaign(CampaignState, Refittable, Theatre, stored_as="naval.Campaign"):
    """The state, with the methods that call on rules which themselves import the state."""

    def view(self, viewer: Viewer, context: Context) -> CampaignView:
        return replace(campaign_view(self, viewer, context), veterans=self.veterans)

    def scoring(self, winner: Party | None, points: Mapping[Party, int]) -> Self:
        booked = {
            power: self.navies[power].booking(
                Posting(self.month, Reason.LAND_BATTLE, stocks={Stock.POINTS: points[party]})
            )
            for power, party in self.parties.items()
            if points.get(party)
        }
        return replace(self, navies=self.navies | booked)

    def refitted(
        self, old: CampaignRules, new: CampaignRules, *, anything_waits: bool
    ) -> CampaignState:
        return refit(self, old, new, anything_waits=anything_waits)

    def after_turn(self, table: Interval) -> tuple[CampaignState, Procedure]:
        return sequence.after_turn(table, self)

    def carry_on(self, table: Interval) -> tuple[CampaignState, Procedure]:
        return sequence.carry_on(table, self)

    def resumption(self) -> Procedure | None:
        return sequence.Resumption(self.month, {}) if self.position else None
