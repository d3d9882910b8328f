"""The settings of a battle of orders, in words."""

from bot.i18n import N_, _
from bot.screens import HouseSettings, Setting, on_or_off
from rules.orders.house import HouseRules, OrderTest

_OURS = N_("our ruling: the rules do not say")

SETTINGS = HouseSettings(
    HouseRules,
    Setting("blind", N_("Blind game"), _OURS, on_or_off),
    Setting(
        "aide_speed",
        N_("Aide's paces a turn"),
        N_("the rules' figure for 25 mm; for 15 mm it is 185"),
        lambda: {str(paces): paces for paces in (240, 185, *range(50, 1001, 5))},
    ),
    Setting(
        "test",
        N_("Order test"),
        _OURS,
        lambda: {
            _("the unit rolls"): OrderTest.UNIT,
            _("every relay rolls"): OrderTest.EVERY_RELAY,
            _("no test"): OrderTest.NONE,
            _("the umpire decides"): OrderTest.UMPIRE,
        },
    ),
    Setting("target", N_("Test target"), _OURS, lambda: {str(n): n for n in range(2, 12)}),
    Setting("later_alternatives", N_("Alternatives in later orders"), _OURS, on_or_off),
    Setting(
        "open_morale",
        N_("Morale bonuses in the public reveal"),
        N_("our ruling: they would betray a unit's order"),
        on_or_off,
    ),
    Setting(
        "morale_dice",
        N_("Morale dice"),
        _OURS,
        lambda: {dice: dice for dice in ("1d6", "2d6", "3d6", "1d10", "2d10", "1d20", "1d100")},
    ),
)
