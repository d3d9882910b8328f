"""A campaign's settings, in words."""

from collections.abc import Callable, Mapping

import bot.features.naval.house  # noqa: F401  (a battle's settings come first)
from bot.i18n import N_
from bot.screens.house_rules import Setting, define_settings, on_or_off, settings_of
from rules.campaign.house import CampaignRules
from rules.naval import HouseRules

_RECALLED = N_("the board game's rule as we recall it, unchecked")


def _from(least: int, most: int) -> Callable[[], Mapping[str, int]]:
    return lambda: {str(number): number for number in range(least, most + 1)}


define_settings(
    CampaignRules,
    *settings_of(HouseRules()),
    Setting("ships_in_a_fleet", N_("Ships in a fleet"), _RECALLED, _from(10, 60)),
    Setting(
        "frigates_carry",
        N_("Frigates carry troops"),
        N_("the club's page, which counts every ship"),
        on_or_off,
    ),
    Setting("months_to_build", N_("Months to build a ship"), _RECALLED, _from(1, 24)),
    Setting("most_points", N_("Most political points for a battle"), _RECALLED, _from(0, 9)),
    Setting("hero_point", N_("Nelson's extra point"), _RECALLED, on_or_off),
    Setting("admirals_at_risk", N_("Admirals can be hit"), _RECALLED, on_or_off),
)
