"""Placing markers, and which markers a unit may take."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rules.orders.faults import OrdersFault
from rules.orders.model.army import Army
from rules.orders.model.orders import Task
from rules.orders.model.post import MAX_INTENT, NO_INTENT, Doing, Intent, Mark
from rules.orders.model.roster import FOOT, GUNS, HORSE, Arm, Formation
from rules.orders.typed_line import Selection
from rules.refusals import Malformed

Refusals = dict[int, OrdersFault]

_CONTRADICTIONS = {
    Task.SUPPORT: {Doing.CHARGE},
    Task.HOLD: {Doing.CHARGE, Doing.MOVE, Doing.FALL_BACK},
    Task.SKIRMISH: {Doing.CHARGE},
    Task.ATTACK: {Doing.FALL_BACK, Doing.EVADE, Doing.REST},
}


def formations_of(arm: Arm | None) -> tuple[Formation, ...]:
    if arm in GUNS:
        return Formation.DEPLOYED, Formation.LIMBERED
    square = () if arm in HORSE else (Formation.SQUARE,)
    return Formation.LINE, Formation.COLUMN, *square, Formation.SKIRMISH


def tidied(words: str) -> str:
    """A target or destination on one line. Refuses one that is too long."""
    words = " ".join(words.split())
    if len(words) > MAX_INTENT:
        raise Malformed(OrdersFault.LONG_INTENT, typed=words[:20], limit=MAX_INTENT)
    return words


def bar_to(mark: Mark, army: Army, unit: int, turn: int) -> OrdersFault | None:
    """Why a unit cannot take a marker, or None if it can. An unknown formation bars nothing."""
    marker, arm, post = mark.marker, army.roster[unit].arm, army.post(unit)
    if post.exemption(turn):
        return OrdersFault.EXEMPT
    if marker is Doing.CHARGE and arm in GUNS:
        return OrdersFault.NO_CHARGE_FOR_GUNS
    if mark.intent.formation not in (None, *formations_of(arm)):
        return OrdersFault.WRONG_FORMATION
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
    if post.mark and not bar_to(post.mark, army, unit, turn):
        return post.mark.marker
    return post.exemption(turn) or Doing.NOTHING


def intent_of(army: Army, unit: int, turn: int) -> Intent:
    """What a unit's marker says besides its name, unless the unit can no longer follow it."""
    mark = army.post(unit).mark
    return mark.intent if mark and not bar_to(mark, army, unit, turn) else NO_INTENT


def contradicted_tasks(army: Army, units: Iterable[int], turn: int) -> dict[int, Task]:
    """The units whose marker goes against their order, each with that order's task."""
    tasks = {unit: order.task for unit in units if (order := army.instruction(unit))}
    return {
        unit: task
        for unit, task in tasks.items()
        if doing(army, unit, turn) in _CONTRADICTIONS.get(task, ())
    }


def stamp(
    army: Army,
    turn: int,
    entries: Sequence[tuple[Selection, Doing]],
    intents: Sequence[Intent] = (),
) -> tuple[Army, Refusals]:
    """Place markers, and return the army and each unit's refusal.

    A later entry wins. But a group's marker does not replace one that a unit was given by name
    before this call. `intents` go with the entries, in order.
    """
    marks: dict[int, Mark | None] = {}
    refused: Refusals = {}
    for (selection, marker), intent in zip(
        entries, intents or [NO_INTENT] * len(entries), strict=True
    ):
        named = set(selection.named)
        for unit in selection.units:
            old = army.post(unit).mark
            if unit not in named and unit not in marks and old and old.own:
                continue
            if selection.is_the_rest and old and not old.as_the_rest:
                continue
            refused.pop(unit, None)
            mark = Mark(marker, unit in named, selection.is_the_rest, intent)
            if bar := bar_to(mark, army, unit, turn):
                if unit in named or bar is not OrdersFault.EXEMPT:
                    refused[unit] = bar
            else:
                marks[unit] = mark
    return _marked(army, marks), refused


def repeat(army: Army, turn: int, units: Iterable[int]) -> tuple[Army, Refusals]:
    """Give these units last turn's markers again, and return the army and each refusal."""
    last = {unit: army.post(unit).last_mark for unit in units}
    bars = {unit: mark and bar_to(mark, army, unit, turn) for unit, mark in last.items()}
    marks = {unit: None if bars[unit] else mark for unit, mark in last.items()}
    refused: Refusals = {u: bar for u, bar in bars.items() if bar and bar is not OrdersFault.EXEMPT}
    return _marked(army, marks), refused


def aim(army: Army, units: Iterable[int], words: str) -> Army:
    """Give the markers of these units a target or destination. With no words they have none."""
    marks = {unit: mark for unit in units if (mark := army.post(unit).mark)}
    return _marked(
        army, {u: replace(m, intent=replace(m.intent, words=words)) for u, m in marks.items()}
    )


def _marked(army: Army, marks: dict[int, Mark | None]) -> Army:
    return army.with_posts({unit: replace(army.post(unit), mark=m) for unit, m in marks.items()})
