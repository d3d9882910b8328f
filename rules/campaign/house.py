"""A campaign's settings, on top of a battle's."""

from rules.naval.house import HouseRules


class CampaignRules(HouseRules, stored_as="naval.CampaignRules"):
    ships_in_a_fleet: int = 30
    frigates_carry: bool = True
    months_to_build: int = 12
    most_points: int = 3
    hero_point: bool = True
    admirals_at_risk: bool = True
    intercept_in_own_area: int = 3
    intercept_in_adjacent_area: int = 2
    hero_intercepts: bool = True
    blockader_has_wind: bool = True
    harbour_guns: bool = True
    evade_when_caught: bool = True
    """Whether a defender in a blockade box, or an intercepted stack, may pick Evade."""

    for_campaign = True
