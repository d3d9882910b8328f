"""An aide's route, and its distances as people type them."""

from collections.abc import Sequence

from bot.features.orders.open_army import OpenArmy
from bot.gateway import Call, submitted
from bot.i18n import _
from bot.message import Field
from rules.orders.dispatches import sending


def paces_field(side: OpenArmy, stops: Sequence[int]) -> Field:
    return Field(
        "paces",
        _("Paces for each leg, at {n} a turn", n=side.battle.house.aide_speed),
        _("600, 200. A leg left out takes one turn")
        if len(stops) > 2
        else _("600. Left empty, it takes one turn"),
        required=False,
        max_length=60,
        about=" → ".join(side.labels[stop] for stop in stops),
    )


def read_paces(call: Call) -> tuple[int, ...]:
    return sending.typed_paces(submitted(call).get("paces", ""))
