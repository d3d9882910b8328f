"""A campaign's settings, on top of a battle's."""

from typing import ClassVar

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
    open_strengths: bool = False

    calls_to_allies: bool = True
    reinforce_in_order: bool = False
    upkeep_at_sea: int = 5
    # The political points that each act costs or gains.
    war_on_a_minor: int = 1
    new_alliance: int = 1
    informal_peace: int = 0
    conditional_loss: int = 5
    unconditional_loss: int = 8
    conditional_gain: int = 3
    unconditional_gain: int = 5

    for_campaign = True
    opening_secrets: ClassVar[tuple[str, ...]] = ("open_strengths",)
    """The settings that an umpire who plays turns on only with the others' consent."""
