"""Fleets of one power in one place, which pool their room for troops."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from rules.campaign.books.navy import Fleet
from rules.campaign.books.state import CampaignState
from rules.campaign.house import CampaignRules
from rules.empires.nations import Nation
from rules.names import fold


def stacks(campaign: CampaignState, power: Nation, locked: Collection[str]) -> list[list[Fleet]]:
    """Group a power's fleets by place. Those in a battle stack apart, as nothing reinforces it."""
    found = defaultdict(list)
    for fleet in campaign.fleets():
        if campaign.power(fleet.marker.nation) is power:
            found[fold(fleet.place), fleet.marker.key in locked].append(fleet)
    return list(found.values())


def stack_of(campaign: CampaignState, fleet: Fleet, locked: Collection[str]) -> list[Fleet]:
    return next(
        stack
        for stack in stacks(campaign, campaign.power(fleet.marker.nation), locked)
        if fleet in stack
    )


def room(fleets: Iterable[Fleet], house: CampaignRules) -> int:
    return sum(fleet.ships.places(frigates_carry=house.frigates_carry) for fleet in fleets)


def load(fleets: Iterable[Fleet]) -> int:
    return sum(fleet.corps.places for fleet in fleets if fleet.corps)


def excess(fleets: Collection[Fleet], house: CampaignRules) -> int:
    return max(load(fleets) - room(fleets, house), 0)
