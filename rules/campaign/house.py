"""A campaign's settings, on top of a battle's."""

from rules.naval.house import HouseRules


class CampaignRules(HouseRules, stored_as="naval.CampaignRules"):
    ships_in_a_fleet: int = 30
    frigates_carry: bool = True
    months_to_build: int = 12
    most_points: int = 3
    hero_point: bool = True
    admirals_at_risk: bool = True
    open_strengths: bool = False

    for_campaign = True
