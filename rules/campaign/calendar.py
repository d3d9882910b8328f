"""Starting a campaign, and turning its months."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from rules.campaign.admiralty import Admiralty
from rules.campaign.books.flag_list import FlagList
from rules.campaign.books.ledger import Posting, Reason
from rules.campaign.books.navy import Navy
from rules.campaign.books.state import MAJORS, Campaign
from rules.campaign.faults import CampaignFault
from rules.campaign.house import CampaignRules
from rules.empires.nations import Nation
from rules.naval.house import HouseRules
from rules.naval.sheets import Sheet, rows_of
from rules.naval.ships import Ships
from rules.refusals import Illegal
from rules.table import Party

_BONAPARTIST_YEARS = range(1800, 1816)
_COLUMNS = ("ships_of_the_line", "heavy_ships", "frigates", "transports")


def start(month: int, parties: Mapping[Nation, Party], house: HouseRules) -> Campaign:
    navies = {nation: Navy(nation, nation if nation in MAJORS else None) for nation in Nation}
    return _stocked(
        Campaign(month, dict(parties), navies, month // 12 in _BONAPARTIST_YEARS), house
    )


def _stocked(campaign: Campaign, house: HouseRules) -> Campaign:
    listed = {
        Nation(row["nation"]): Ships(*(int(row[column]) for column in _COLUMNS))
        for row in rows_of(Sheet.NAVIES, house.sheets)
    }
    for navy in campaign.navies.values():
        ships = listed.get(navy.nation, Ships())
        if ships != navy.reserve:
            navy = navy.booking(Posting(campaign.month, Reason.START, ships=ships - navy.reserve))
            campaign = campaign.with_navy(replace(navy, reserve=ships))
    return campaign


def refit(campaign: Campaign, old: HouseRules, new: HouseRules) -> Campaign:
    """Take in a club's own lists. It refuses only on what everyone can see."""
    for fleet in FlagList(campaign, new).unfit():
        raise Illegal(CampaignFault.STILL_SERVING, admiral=campaign.fleet(fleet.marker).admiral)
    if rows_of(Sheet.NAVIES, old.sheets) == rows_of(Sheet.NAVIES, new.sheets):
        return campaign
    if any(campaign.fleets()):
        raise Illegal(CampaignFault.UNDER_WAY)
    return _stocked(campaign, new)


def next_month(campaign: Campaign, house: CampaignRules, locked: Collection[str]) -> Campaign:
    """The reinforcement phase. A removal still owed from the last falls on the most junior."""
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
