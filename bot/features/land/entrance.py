"""Beginning a land battle by buttons."""

from bot.features.empires.entrance import BattleButtons
from bot.features.land.challenging import ground_fields, read_ground
from bot.features.land.commands import KIND, battles_on
from bot.i18n import N_
from rules.land import muster
from rules.sides import BySide

BUTTONS = BattleButtons(
    KIND,
    N_("Land battle"),
    lambda typed: battles_on(read_ground(typed)),
    BySide(
        muster("France", "20I 4C", "Lannes 333", corps=2),
        muster("Austria", "23I 4C", "Bellegarde 333", corps=2),
    ),
    ground_fields,
)
