"""A campaign's settings, in words."""

from collections.abc import Callable, Mapping

from bot.features.naval import house as naval
from bot.i18n import N_
from bot.screens import HouseSettings, Setting, on_or_off
from rules.campaign.house import CampaignRules

_RECALLED = N_("the board game's rule as we recall it, unchecked")


def _from(least: int, most: int) -> Callable[[], Mapping[str, int]]:
    return lambda: {str(number): number for number in range(least, most + 1)}


SETTINGS = HouseSettings(
    CampaignRules,
    *naval.SETTINGS.settings,
    Setting("ships_in_a_fleet", N_("Ships in a fleet"), _RECALLED, _from(10, 60)),
    Setting(
        "frigates_carry",
        N_("Frigates carry troops"),
        N_("the club's page, which counts every ship"),
        on_or_off,
    ),
    Setting(
        "open_strengths",
        N_("Fleet strengths are open"),
        N_("our ruling; the rulebook has them open"),
        on_or_off,
    ),
    Setting("months_to_build", N_("Months to build a ship"), _RECALLED, _from(1, 24)),
    Setting("most_points", N_("Most political points for a battle"), _RECALLED, _from(0, 9)),
    Setting("hero_point", N_("Nelson's extra point"), _RECALLED, on_or_off),
    Setting("admirals_at_risk", N_("Admirals can be hit"), _RECALLED, on_or_off),
    Setting(
        "intercept_in_own_area", N_("Interception in a stack's own area"), _RECALLED, _from(0, 6)
    ),
    Setting(
        "intercept_in_adjacent_area", N_("Interception in an adjacent area"), _RECALLED, _from(0, 6)
    ),
    Setting("hero_intercepts", N_("Nelson intercepts more easily"), _RECALLED, on_or_off),
    Setting("blockader_has_wind", N_("A blockader has the wind gauge"), _RECALLED, on_or_off),
    Setting("harbour_guns", N_("Harbour guns fire"), _RECALLED, on_or_off),
    Setting(
        "evade_when_caught",
        N_("Evade in a box or when intercepted"),
        N_("our ruling; the board game forbids it"),
        on_or_off,
    ),
    Setting("calls_to_allies", N_("Calls to allies"), _RECALLED, on_or_off),
    Setting(
        "reinforce_in_order",
        N_("Reinforcement in the rulebook's order"),
        N_("our ruling, which saves waiting"),
        on_or_off,
    ),
    Setting("upkeep_at_sea", N_("Upkeep of a fleet out of port"), _RECALLED, _from(0, 20)),
    Setting("war_on_a_minor", N_("Points lost for war on a minor"), _RECALLED, _from(0, 9)),
    Setting("new_alliance", N_("Points gained for an alliance"), _RECALLED, _from(0, 9)),
    Setting("informal_peace", N_("Points lost for an informal peace"), _RECALLED, _from(0, 9)),
    Setting("conditional_loss", N_("Points lost for a conditional peace"), _RECALLED, _from(0, 20)),
    Setting(
        "conditional_gain", N_("Points gained for a conditional peace"), _RECALLED, _from(0, 20)
    ),
    Setting(
        "unconditional_loss", N_("Points lost for an unconditional peace"), _RECALLED, _from(0, 20)
    ),
    Setting(
        "unconditional_gain",
        N_("Points gained for an unconditional peace"),
        _RECALLED,
        _from(0, 20),
    ),
)
