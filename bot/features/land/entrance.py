"""Beginning a land battle by buttons."""

from collections.abc import Mapping

from bot.features.empires.entrance import BattleButtons
from bot.features.land.commands import KIND, RIVER, TERRAIN, battles_on
from bot.i18n import N_, _
from bot.message import Field, name
from rules.land import Ground, Terrain, muster
from rules.sides import BySide


def _ground_fields() -> tuple[Field, ...]:
    terrains = tuple((each, name(each)) for each in Terrain)
    return (
        Field("terrain", _(TERRAIN), options=terrains, value=Terrain.CLEAR),
        Field("river", _(RIVER), options=(("no", _("No")), ("yes", _("Yes"))), value="no"),
    )


def _read_ground(typed: Mapping[str, str]) -> Ground:
    return Ground(Terrain(typed.get("terrain", Terrain.CLEAR)), typed.get("river") == "yes")


BUTTONS = BattleButtons(
    KIND,
    N_("Land battle"),
    lambda typed: battles_on(_read_ground(typed)),
    BySide(
        muster("France", "20I 4C", "Lannes 333", corps=2),
        muster("Austria", "23I 4C", "Bellegarde 333", corps=2),
    ),
    _ground_fields,
)
