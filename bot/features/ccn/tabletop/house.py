"""The game's settings and figures, in words."""

from bot.i18n import N_, _
from bot.message import Words, name
from bot.screens import HouseSettings, Scene, Setting, describes, on_or_off
from rules.ccn.tabletop.score import HouseRules, Tallied, Tally

SETTINGS = HouseSettings(
    HouseRules,
    Setting(
        "banners_to_win",
        N_("Banners to win"),
        N_("since each scenario has its own"),
        lambda: {_("not set"): 0} | {str(n): n for n in range(1, Tallied.most + 1)},
    ),
    Setting(
        "first_strike",
        N_("Ask about First Strike"),
        N_("since I cannot see who holds the card"),
        on_or_off,
    ),
)
TALLY_WORDS = Words(
    {
        Tally.BANNERS: N_("banners for units and leaders"),
        Tally.OBJECTIVES: N_("objective banners"),
        Tally.HAND: N_("full hand"),
        Tally.IRON_WILL: N_("Iron Will counters"),
    }
)


@describes
def _tallied(figure: Tallied, scene: Scene) -> str:
    return _("{side}: {figure}", side=scene.side(figure.side), figure=name(figure.tally))
