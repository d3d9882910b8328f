"""Placing markers, and which markers a unit may take."""

from collections.abc import Iterable
from dataclasses import replace

from rules.orders.faults import OrdersFault
from rules.orders.model.army import Army
from rules.orders.model.orders import Task
from rules.orders.model.post import Doing, Mark
from rules.orders.model.roster import FOOT, GUNS, Formation
from rules.orders.typed_line import Selection

Refusals = dict[int, OrdersFault]

_CONTRADICTIONS = {
    Task.SUPPORT: {Doing.CHARGE},
    Task.HOLD: {Doing.CHARGE, Doing.MOVE, Doing.FALL_BACK},
    Task.SKIRMISH: {Doing.CHARGE},
    Task.ATTACK: {Doing.FALL_BACK, Doing.EVADE, Doing.REST},
}


def bar_to(marker: Doing, army: Army, unit: int, turn: int) -> OrdersFault | None:
    """Why a unit cannot take a marker, or None if it can. An unknown formation bars nothing."""
    arm, post = army.roster[unit].arm, army.post(unit)
    if post.exemption(turn):
        return OrdersFault.EXEMPT
    if marker is Doing.CHARGE and arm in GUNS:
        return OrdersFault.NO_CHARGE_FOR_GUNS
    needed = Formation.LINE if arm in FOOT else Formation.DEPLOYED
    if marker is Doing.FALL_BACK and (
        arm not in FOOT | GUNS or post.formation not in (None, needed)
    ):
        return OrdersFault.CANNOT_FALL_BACK
    return None


def doing(army: Army, unit: int, turn: int) -> Doing:
    """What a unit will do this turn: its marker, what it is forced to do, or nothing.

    The marker is checked again, since the umpire may have changed the unit after it was placed.
    """
    post = army.post(unit)
    if post.mark and not bar_to(post.mark.marker, army, unit, turn):
        return post.mark.marker
    return post.exemption(turn) or Doing.NOTHING


def contradicted_tasks(army: Army, units: Iterable[int], turn: int) -> dict[int, Task]:
    """The units whose marker goes against their order, each with that order's task."""
    tasks = {unit: order.task for unit in units if (order := army.instruction(unit))}
    return {
        unit: task
        for unit, task in tasks.items()
        if doing(army, unit, turn) in _CONTRADICTIONS.get(task, ())
    }


def stamp(
    army: Army, turn: int, entries: Iterable[tuple[Selection, Doing]]
) -> tuple[Army, Refusals]:
    """Place markers, and return the army and each unit's refusal.

    A later entry wins. But a group's marker does not replace one that a unit was given by name
    before this call.
    """
    marks: dict[int, Mark | None] = {}
    refused: Refusals = {}
    for selection, marker in entries:
        named = set(selection.named)
        for unit in selection.units:
            old = army.post(unit).mark
            if unit not in named and unit not in marks and old and old.own:
                continue
            if selection.is_the_rest and old and not old.as_the_rest:
                continue
            refused.pop(unit, None)
            if bar := bar_to(marker, army, unit, turn):
                if unit in named or bar is not OrdersFault.EXEMPT:
                    refused[unit] = bar
            else:
                marks[unit] = Mark(marker, unit in named, selection.is_the_rest)
    return _marked(army, marks), refused


def repeat(army: Army, turn: int, units: Iterable[int]) -> tuple[Army, Refusals]:
    """Give these units last turn's markers again, and return the army and each refusal."""
    last = {unit: army.post(unit).last_mark for unit in units}
    bars = {unit: mark and bar_to(mark.marker, army, unit, turn) for unit, mark in last.items()}
    marks = {unit: None if bars[unit] else mark for unit, mark in last.items()}
    refused: Refusals = {u: bar for u, bar in bars.items() if bar and bar is not OrdersFault.EXEMPT}
    return _marked(army, marks), refused


def _marked(army: Army, marks: dict[int, Mark | None]) -> Army:
    return army.with_posts({unit: replace(army.post(unit), mark=m) for unit, m in marks.items()})
