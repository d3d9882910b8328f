"""Fitting a campaign's books to the club's lists of admirals and starting navies."""

from dataclasses import replace

from rules.campaign.books.flag_list import FlagList
from rules.campaign.books.ledger import Posting, Reason
from rules.campaign.books.state import CampaignState
from rules.campaign.faults import CampaignFault
from rules.empires.nations import Nation
from rules.naval.house import HouseRules
from rules.naval.sheets import NAVY_COLUMNS, Sheet
from rules.naval.ships import Ships
from rules.refusals import Illegal


def stocked(
    campaign: CampaignState, house: HouseRules, before: HouseRules | None = None
) -> CampaignState:
    """Put the starting navies in reserve, and book the difference in each ledger.

    A nation whose row is as it was `before` keeps its reserve, which the umpire may have entered.
    """
    listed, old = _starting(house), _starting(before) if before else {}
    for navy in campaign.navies.values():
        ships = listed[navy.nation]
        if ships not in (navy.reserve, old.get(navy.nation)):
            navy = navy.booking(Posting(campaign.month, Reason.START, ships=ships - navy.reserve))
            campaign = campaign.with_navy(replace(navy, reserve=ships))
    return campaign


def refit(
    campaign: CampaignState, old: HouseRules, new: HouseRules, *, anything_waits: bool
) -> CampaignState:
    """Return the campaign under new lists. A refusal rests only on what everyone can see."""
    if anything_waits and old.rows(Sheet.ADMIRALS) != new.rows(Sheet.ADMIRALS):
        raise Illegal(CampaignFault.ADMIRALS_IN_USE)
    for fleet in FlagList(campaign, new).unfit():
        raise Illegal(CampaignFault.STILL_SERVING, admiral=campaign.fleet(fleet.marker).admiral)
    if old.rows(Sheet.NAVIES) == new.rows(Sheet.NAVIES):
        return campaign
    if any(campaign.fleets()):
        raise Illegal(CampaignFault.UNDER_WAY)
    return stocked(campaign, new, old)


def _starting(house: HouseRules) -> dict[Nation, Ships]:
    return dict.fromkeys(Nation, Ships()) | {
        Nation(row["nation"]): Ships(*(int(row[column]) for column in NAVY_COLUMNS))
        for row in house.rows(Sheet.NAVIES)
    }
