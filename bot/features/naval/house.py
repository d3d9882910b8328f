"""The naval game's settings and figures, in words."""

from collections.abc import Mapping

from bot.features.empires.words import tenths
from bot.i18n import N_, _
from bot.screens import HouseSettings, Scene, Setting, describes, on_or_off
from rules.naval import HouseRules
from rules.naval.house import MORALES, ManoeuvreRule
from rules.naval.standings import Hulks

_NO_SOURCE = N_("our ruling: no source gives it")


def _morales() -> Mapping[str, int]:
    return {tenths(morale): morale for morale in MORALES}


SETTINGS = HouseSettings(
    HouseRules,
    Setting(
        "manoeuvre",
        N_("Manoeuvre"),
        N_("our ruling, after the board game's outflank roll"),
        lambda: {_("check"): ManoeuvreRule.CHECK, _("opposed"): ManoeuvreRule.OPPOSED},
    ),
    Setting(
        "national_modifiers",
        N_("Britain's +1 to fire"),
        N_("our ruling: the board game has it, and the club's page is silent"),
        on_or_off,
    ),
    Setting("british_morale", N_("British morale"), _NO_SOURCE, _morales),
    Setting("other_morale", N_("Other nations' morale"), _NO_SOURCE, _morales),
    Setting(
        "bonus_capped",
        N_("Fire bonus of at most +1"),
        N_("the board game's rule on land; the club's page states no cap"),
        on_or_off,
    ),
    Setting(
        "further_days",
        N_("A further day when undecided"),
        N_("our ruling, after the board game's land battles"),
        on_or_off,
    ),
)


@describes
def _hulks(figure: Hulks, scene: Scene) -> str:
    return _("{side}: hulks", side=scene.side(figure.side))
