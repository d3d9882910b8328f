"""Beginning a naval battle by buttons."""

from bot.features.empires.entrance import BattleButtons
from bot.features.naval.commands import BATTLES, KIND
from bot.i18n import N_
from rules.naval import muster
from rules.sides import BySide

BUTTONS = BattleButtons(
    KIND,
    N_("Naval battle"),
    lambda _typed: BATTLES,
    BySide(
        muster("Britain", "14S 3H 3f", "Collingwood"), muster("France", "19S 4H 3f", "Villeneuve")
    ),
)
