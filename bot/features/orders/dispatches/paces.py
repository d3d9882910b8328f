"""An aide's route, and its distances as people type them."""

import re
from collections.abc import Sequence

from bot.errors import Refused
from bot.features.orders.open_army import OpenArmy
from bot.gateway import Call, submitted
from bot.i18n import _
from bot.message import Field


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
    typed = submitted(call).get("paces", "")
    legs = [leg for leg in re.split(r"[\s,;+]+|paces?|pas", typed.casefold()) if leg]
    # 1,200 and 1 200 would pass for two legs.
    if re.search(r"(?<!\d)\d[,\s]\d{3}\b", typed) or not all(
        leg.isdecimal() and len(leg) <= 5 for leg in legs
    ):
        raise Refused(
            _("Give whole paces with no thousands mark, and part the legs with commas: 1200, 300.")
        )
    return tuple(map(int, legs))
