"""What a player does with orders: writing, sending, passing on, and leaving."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from rules.orders.faults import OrdersFault
from rules.orders.house import HouseRules
from rules.orders.model.army import Army
from rules.orders.model.dispatch import Carriage, Dispatch, Happening, Mention, Stage
from rules.orders.model.orders import FRIENDLY, Detail, Instruction, Order, Task
from rules.orders.model.post import InForce
from rules.orders.model.roster import ARMY
from rules.orders.names import Names, labels
from rules.refusals import Illegal, Malformed
from rules.table import Party

_WRONG_FRIEND = {
    Detail.FRIEND: OrdersFault.NOT_ONE_UNIT,
    Detail.BATTALION: OrdersFault.NOT_INFANTRY,
    Detail.BATTERY: OrdersFault.NOT_A_BATTERY,
}


def sender_for(army: Army, parties: Collection[Party], place: int, task: Task) -> int | None:
    """The general who sends their order: the nearest one above its target whom they play."""
    chain = army.roster.generals_above(place)
    if task is not Task.STRATEGY or place == ARMY:
        chain = [place, *chain]
    return next((each for each in chain if army.players.get(each) in parties), None)


def targets_of(army: Army, place: int, task: Task) -> list[int]:
    """The members at or under a place that a task is for.

    Destroyed units count, or a superior could learn of a loss that nobody told him.
    """
    if task is Task.STRATEGY:
        return [place] * army.roster[place].is_general
    return [unit for unit in army.roster.units(place) if army.roster[unit].arm in task.arms]


def tasks_for(army: Army, parties: Collection[Party], place: int) -> list[Task]:
    return [
        task
        for task in Task
        if targets_of(army, place, task) and sender_for(army, parties, place, task) is not None
    ]


def instruction(army: Army, task: Task, words: Sequence[str]) -> Instruction:
    """Make an instruction of typed details. Refuses a missing one, or a friend of the wrong arm."""
    written = []
    for detail, typed in zip(task.details, words, strict=True):
        if not typed.strip():
            raise Illegal(OrdersFault.DETAIL_MISSING, detail=detail)
        if detail in FRIENDLY:
            names = Names(army.roster, army.roster.under())
            friend = names.find(typed)
            if army.roster[friend].arm not in FRIENDLY[detail]:
                raise Illegal(_WRONG_FRIEND[detail], typed=names.labels[friend])
            typed = names.labels[friend]
        written.append(typed.strip())
    return Instruction(task, tuple(written))


def recipients(army: Army, place: int, order: Order) -> list[int]:
    """The members that an order goes to: all that can obey it, but for a friend that it names."""
    task, words = order.instruction.task, order.instruction.words
    targets = targets_of(army, place, task)
    if not targets:
        raise Illegal(OrdersFault.WRONG_ARM, task=task)
    for detail, friend in zip(task.details, words, strict=False):
        if detail in FRIENDLY:
            named = labels(army.roster)
            targets = [unit for unit in targets if named[unit] != friend]
            if not targets:
                raise Illegal(OrdersFault.OWN_FRIEND, typed=friend)
    return targets


def alternatives_for(army: Army, place: int, order: Order) -> list[Task]:
    """The tasks that all its recipients could turn to."""
    arms = {army.roster[each].arm for each in recipients(army, place, order)}
    return [Task.STRATEGY] if arms == {None} else [task for task in Task if arms <= task.arms]


def write(
    army: Army, parties: Collection[Party], place: int, order: Order, turn: int, carriage: Carriage
) -> list[Dispatch]:
    """Write an order as dispatches, one for each chain of command that it must go down.

    Those whose chains begin with the same general share an aide, as far as their way is the same.
    """
    by_chain: dict[tuple[int, tuple[int, ...]], list[int]] = defaultdict(list)
    task = order.instruction.task
    if army.roster[place].gone or sender_for(army, parties, place, task) is None:
        raise Illegal(OrdersFault.NOT_YOUR_COMMAND)
    for target in recipients(army, place, order):
        sender, chain = sender_for(army, parties, target, task), army.roster.generals_above(target)
        assert sender is not None
        between = chain[: chain.index(sender)] if sender in chain else []
        by_chain[sender, tuple(reversed(between)) if carriage is Carriage.AIDE else ()].append(
            target
        )
    written: list[Dispatch] = []
    serials = Counter({each.sender: each.serial for each in army.dispatches.values()})
    first_serials: dict[tuple[int, tuple[int, ...]], int] = {}
    for (sender, via), targets in by_chain.items():
        serials[sender] += 1
        dispatch = Dispatch(sender, serials[sender], order, tuple(targets), turn, carriage, via)
        first = first_serials.setdefault((sender, via[:1]), dispatch.serial)
        if first != dispatch.serial:
            dispatch = replace(dispatch, rides_with=first)
        written.append(
            dispatch.noting(
                Mention(Happening.WRITTEN, turn, (sender,)), on_paper=carriage is not Carriage.VOICE
            )
        )
    return written


def typed_paces(typed: str) -> tuple[int, ...]:
    """Read the length of each leg of a ride, from text such as `600, 200 paces`."""
    legs = [leg for leg in re.split(r"[\s,;+]+|paces?|pas", typed.casefold()) if leg]
    # 1,200 and 1 200 would pass for two legs.
    if re.search(r"(?<!\d)\d[,\s]\d{3}\b", typed) or not all(
        leg.isdecimal() and len(leg) <= 5 for leg in legs
    ):
        raise Malformed(OrdersFault.UNREADABLE_PACES)
    return tuple(map(int, legs))


def send(
    army: Army, house: HouseRules, dispatches: Sequence[Dispatch], paces: Sequence[int] = ()
) -> Army:
    """Send written dispatches. `paces` are the legs' lengths; a leg with none takes one turn."""
    legs = max(len(dispatch.via) for dispatch in dispatches) + 1
    if len(paces) > legs:
        raise Illegal(OrdersFault.DISTANCES, legs=legs)
    for dispatch in dispatches:
        _check_alternative(army, house, dispatch)
        if dispatch.carriage is Carriage.OPENING:
            active = Mention(Happening.ACTIVE, 0, dispatch.targets)
            army = army.filing(dispatch.noting(active, stage=Stage.DELIVERED))
            army = army.posting(dispatch.targets, order=InForce(dispatch.key, since=1))
        else:
            planned = _planned(dispatch, house, paces)
            army = army.filing(planned.setting_out(dispatch.sender, dispatch.written))
    return army


def _check_alternative(army: Army, house: HouseRules, dispatch: Dispatch) -> None:
    alternative = dispatch.order.alternative
    if alternative is None:
        return
    if dispatch.carriage is not Carriage.OPENING and not house.later_alternatives:
        raise Illegal(OrdersFault.ONLY_OPENING_ALTERNATIVES)
    if bool(alternative.event.strip()) == (alternative.turns > 0):
        raise Illegal(OrdersFault.ALTERNATIVE_TRIGGER)
    if not all(dispatch.order.suits(army.roster[target].arm) for target in dispatch.targets):
        raise Illegal(OrdersFault.WRONG_ARM, task=alternative.instruction.task)


def _planned(dispatch: Dispatch, house: HouseRules, paces: Sequence[int]) -> Dispatch:
    lengths = [*paces, *[0] * (len(dispatch.via) + 1)][: len(dispatch.via) + 1]
    return replace(dispatch, legs=tuple(map(house.turns_for, lengths)))


def is_over_rating(army: Army, general: int, turn: int) -> bool:
    issued = {
        d.packet for d in army.dispatches.values() if (d.sender, d.written) == (general, turn)
    }
    return turn > 0 and len(issued) > army.rating(general)


def may_pass_on(army: Army, parties: Collection[Party], dispatch: Dispatch) -> bool:
    return dispatch.stage is Stage.WITH_GENERAL and army.holder(dispatch.via[0]) in parties


def pass_on(
    army: Army, house: HouseRules, dispatch: Dispatch, turn: int, paces: Sequence[int]
) -> Army:
    """Send on all that one aide brought to a general. `paces` replace the sender's distances."""
    if dispatch.stage is not Stage.WITH_GENERAL:
        raise Illegal(OrdersFault.OVERTAKEN)
    brought = army.carried_with(dispatch)
    longest = max(len(each.legs) for each in brought)
    if len(paces) > longest:
        raise Illegal(OrdersFault.DISTANCES, legs=longest)
    for each in brought:
        legs = (*map(house.turns_for, paces[: len(each.legs)]), *each.legs[len(paces) :])
        onward = replace(each, via=each.via[1:], legs=legs)
        army = army.filing(onward.setting_out(each.via[0], turn))
    return army


def is_speaking(army: Army, parties: Collection[Party], dispatch: Dispatch) -> bool:
    return (
        not (dispatch.on_paper or dispatch.speaker_left) and army.holder(dispatch.sender) in parties
    )


def write_down(army: Army, dispatch: Dispatch, turn: int) -> Army:
    noted = Mention(Happening.WRITTEN_DOWN, turn, (dispatch.sender,))
    return army.filing(dispatch.noting(noted, on_paper=True))


def leave(army: Army, dispatch: Dispatch) -> Army:
    return army.filing(replace(dispatch, speaker_left=True))


def awaits_event(army: Army, dispatch: Dispatch) -> bool:
    alternative = dispatch.order.alternative
    return bool(alternative and alternative.event and army.obeying(dispatch))


def may_claim(army: Army, parties: Collection[Party], dispatch: Dispatch) -> bool:
    is_his = any(army.holder(place) in parties for place in army.obeying(dispatch))
    return is_his and awaits_event(army, dispatch) and not dispatch.claimed


def claim(army: Army, dispatch: Dispatch, turn: int) -> Army:
    claimed = Mention(Happening.CLAIMED, turn, tuple(army.obeying(dispatch)))
    return army.filing(dispatch.noting(claimed, claimed=True))
