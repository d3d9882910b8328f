"""What the turn of a month does to the books."""

from collections.abc import Collection
from dataclasses import replace

from rules.campaign.admiralty import Admiralty
from rules.campaign.books.flag_list import FlagList
from rules.campaign.books.ledger import Posting, Reason
from rules.campaign.books.navy import Navy
from rules.campaign.books.state import CampaignState
from rules.campaign.house import CampaignRules
from rules.empires.nations import Nation
from rules.naval.ships import Ships


def next_month(
    campaign: CampaignState, house: CampaignRules, locked: Collection[str]
) -> CampaignState:
    """Begin the next month: launch ships, and note who must take off a misplaced admiral.

    If a player still owes last month's removal, his most junior misplaced admiral comes off.
    """
    for nation in Nation:
        admiralty = Admiralty(campaign, house, locked)
        if owed := admiralty.owed(nation):
            seniority = {
                fleet.marker: admiralty.flags.admiral(fleet.admiral).seniority for fleet in owed
            }
            campaign = admiralty.take_off(max(seniority, key=seniority.__getitem__))
    campaign = replace(campaign, month=campaign.month + 1)
    for navy in campaign.navies.values():
        navy = _launched(navy, campaign.month)
        campaign = campaign.with_navy(
            replace(navy, owes_removal=bool(FlagList(campaign, house).misplaced(navy)))
        )
    return campaign


def _launched(navy: Navy, month: int) -> Navy:
    ships = sum((build.ships for build in navy.builds if build.ready <= month), Ships())
    if not ships.total:
        return navy
    navy = navy.booking(Posting(month, Reason.LAUNCHED, ships=ships))
    return replace(
        navy,
        reserve=navy.reserve + ships,
        builds=tuple(build for build in navy.builds if build.ready > month),
    )
