"""An order as it was typed, so that a refusal loses none of it."""

from collections.abc import Mapping
from dataclasses import replace

from bot.features.orders.open_army import OpenArmy
from bot.i18n import _
from bot.message import Field, name
from rules.orders.dispatches import sending
from rules.orders.faults import OrdersFault
from rules.orders.model.orders import FRIENDLY, Alternative, Detail, Instruction, Order, Task
from rules.refusals import Illegal
from rules.value import Value

MAX_PLAN, MAX_DETAIL = 1500, 150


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
            return sending.instruction(side.army, typed.task, typed.words)

        order = Order(checked(self.first))
        if self.second is None:
            return order
        turns, event = self.turns.strip(), self.event.strip()
        if turns and not turns.isdecimal():
            raise Illegal(OrdersFault.ALTERNATIVE_TRIGGER)
        return replace(order, alternative=Alternative(checked(self.second), event, int(turns or 0)))


def typed_instruction(task: Task, typed: Mapping[str, str]) -> Instruction:
    return Instruction(task, tuple(typed.get(detail, "") for detail in task.details))


def detail_fields(side: OpenArmy, typed: Instruction) -> list[Field]:
    return [
        _field(side, detail, word)
        for detail, word in zip(typed.task.details, typed.words, strict=True)
    ]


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
    if 0 < len(friends) <= 25:
        return replace(field, options=tuple((friend, friend) for friend in friends))
    return replace(field, hint=_("Its name in your army"))
