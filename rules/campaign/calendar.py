"""Starting a campaign."""

from collections.abc import Mapping

from rules.campaign.books.navy import Navy
from rules.campaign.books.state import MAJORS, CampaignState
from rules.campaign.campaign import Campaign
from rules.campaign.refit import stocked
from rules.empires.nations import Nation
from rules.naval.house import HouseRules
from rules.table import Party

_BONAPARTIST_YEARS = range(1800, 1816)


def start(month: int, parties: Mapping[Nation, Party], house: HouseRules) -> CampaignState:
    navies = {nation: Navy(nation, nation if nation in MAJORS else None) for nation in Nation}
    return stocked(Campaign(month, dict(parties), navies, month // 12 in _BONAPARTIST_YEARS), house)
