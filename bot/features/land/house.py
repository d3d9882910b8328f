"""The land game's settings, in words."""

from bot.i18n import N_
from bot.screens import HouseSettings, Setting, on_or_off
from rules.land import HouseRules

_OPTIONS = {
    "guard": N_("Committing the guard"),
    "bombardment": N_("Bombardment"),
    "cavalry_bonuses": N_("Cavalry bonuses"),
}
_RECALLED = {
    "further_days": N_("A further day when undecided"),
    "days_tire": N_("Each day costs morale"),
    "reinforcements_change_morale": N_("Reinforcements change morale"),
    "shaken_militia_last": N_("Shaken militia are lost last"),
    "attacker_retires": N_("The attacker retires after a draw"),
    "cavalry_leaders": N_("Cavalry leaders pursue at +1"),
    "militia_pay_half": N_("Militia pay half in a pursuit"),
    "napoleon_points": N_("Napoleon's political points"),
    "retiring_costs_points": N_("Retiring costs political points"),
    "leader_casualties": N_("Leaders can be hit"),
}
_BY_SOURCE = {
    N_("an option of the board game"): _OPTIONS,
    N_("the board game's rule as we recall it, unchecked"): _RECALLED,
}

SETTINGS = HouseSettings(
    HouseRules,
    *(
        Setting(field, label, source, on_or_off)
        for source, labels in _BY_SOURCE.items()
        for field, label in labels.items()
    ),
)
