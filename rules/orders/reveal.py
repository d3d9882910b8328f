"""The reveal: what each unit does this turn, and how much of that is public."""

from collections.abc import Iterable
from dataclasses import replace

from rules.orders.markers import contradicted_tasks, doing, intent_of
from rules.orders.model.army import Army
from rules.orders.model.orders import Task
from rules.orders.model.post import NO_INTENT, Doing, Intent
from rules.orders.model.roster import FOOT, HORSE
from rules.table import Party
from rules.value import Value


class Line(Value, stored_as="orders.Line"):
    """One unit's line in the reveal."""

    side: Party
    body: str
    unit: str
    doing: Doing
    bonus: bool = False
    contradiction: bool = False
    task: Task | None = None
    """Its order's task. None while the order is suspended, or in the public reveal."""
    hidden: bool = False
    holder: Party | None = None
    intent: Intent = NO_INTENT


def lines_of(army: Army, turn: int) -> list[Line]:
    return [_line(army, unit, turn) for unit in army.units()]


def _line(army: Army, unit: int, turn: int) -> Line:
    member, post, does = army.roster[unit], army.post(unit), doing(army, unit, turn)
    instruction = None if post.compelled else army.instruction(unit)
    task = instruction.task if instruction else None
    charges = task is Task.ATTACK and does in (Doing.CHARGE, Doing.CHARGING_ON)
    stood_still = post.moved_in < turn - 1 and not does.moves
    holds = task is Task.HOLD and stood_still and member.arm in FOOT | HORSE
    return Line(
        army.side,
        army.roster[member.parent].name if member.parent else "",
        member.name,
        does,
        charges or holds,
        unit in contradicted_tasks(army, [unit], turn),
        task,
        post.hidden,
        army.holder(unit),
        intent_of(army, unit, turn),
    )


def in_order_of_play(lines: Iterable[Line]) -> tuple[Line, ...]:
    rank = {does: index for index, does in enumerate(Doing)}
    return tuple(sorted(lines, key=lambda line: rank[line.doing]))


def in_public(lines: Iterable[Line], *, with_morale: bool) -> tuple[Line, ...]:
    """The lines as the channel sees them: with no hidden unit, and nothing to betray an order."""
    shown = (replace(line, task=None, holder=None) for line in lines if not line.hidden)
    return tuple(
        line if with_morale else replace(line, bonus=False, contradiction=False) for line in shown
    )
