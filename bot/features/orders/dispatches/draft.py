"""An order as it was typed, so that a refusal loses none of it."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from bot.features.orders.open_army import OpenArmy
from bot.i18n import _
from bot.message import MOST_OPTIONS, Field, name
from rules.orders.dispatches import sending
from rules.orders.faults import OrdersFault
from rules.orders.model.orders import (
    FRIENDLY,
    MAX_DETAIL,
    MAX_PLAN,
    Alternative,
    Detail,
    Instruction,
    Order,
    Task,
)
from rules.refusals import Illegal
from rules.value import Value


class OrderDraft(Value, stored_as="orders.OrderDraft"):
    game_id: int
    side: int
    place: int
    first: Instruction
    second: Instruction | None = None
    event: str = ""
    turns: str = ""
    picture: str = ""
    """Its map, in base 64."""

    def order(self, side: OpenArmy) -> Order:
        def checked(typed: Instruction) -> Instruction:
            required = sending.instruction(side.army, typed.task, typed.words)
            return replace(required, where=typed.where.strip(), remark=typed.remark.strip())

        order = Order(checked(self.first))
        if self.second is None:
            return order
        turns, event = self.turns.strip(), self.event.strip()
        if turns and not turns.isdecimal():
            raise Illegal(OrdersFault.ALTERNATIVE_TRIGGER)
        return replace(order, alternative=Alternative(checked(self.second), event, int(turns or 0)))


def typed_instruction(task: Task, typed: Mapping[str, str]) -> Instruction:
    words = tuple(typed.get(detail, "") for detail in task.details)
    return Instruction(task, words, typed.get("where", ""), typed.get("remark", ""))


def detail_fields(side: OpenArmy, typed: Instruction) -> list[Field]:
    fields = [
        _field(side, detail, word)
        for detail, word in zip(typed.task.details, typed.words, strict=True)
    ]
    optional = partial(Field, required=False, max_length=MAX_DETAIL)
    if typed.task is Task.HOLD:
        fields.append(optional("where", _("A place, if you like"), value=typed.where))
    if typed.task is not Task.STRATEGY:
        fields.append(optional("remark", _("A few words more, if you like"), value=typed.remark))
    return fields


def _field(side: OpenArmy, detail: Detail, value: str) -> Field:
    field = Field(
        detail,
        name(detail),
        value=value,
        max_length=MAX_PLAN if detail is Detail.PLAN else MAX_DETAIL,
    )
    if detail not in FRIENDLY:
        return field
    roster = side.army.roster
    friends = [
        side.labels[p]
        for p in roster.under()
        if roster[p].arm in FRIENDLY[detail] and roster[p].name
    ]
    if 0 < len(friends) <= MOST_OPTIONS:
        return replace(field, options=tuple((friend, friend) for friend in friends))
    return replace(field, hint=_("Its name in your army"))
