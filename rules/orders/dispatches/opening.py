"""Telling a player of an opening order that a superior has written for him."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from rules.orders.model.army import Army
from rules.orders.model.dispatch import Carriage, Dispatch
from rules.orders.model.orders import Order
from rules.orders.names import labels
from rules.table import Event, Party


class OpeningOrderGiven(Event, stored_as="orders.OpeningOrderGiven"):
    sender: str
    targets: tuple[str, ...]
    """Only those whom its reader commands."""
    order: Order


def opening_news(army: Army, written: Iterable[Dispatch]) -> Iterator[tuple[Event, Party]]:
    for dispatch in (each for each in written if each.carriage is Carriage.OPENING):
        named, by_holder = labels(army.roster), defaultdict[Party, list[str]](list)
        for target in dispatch.targets:
            by_holder[army.holder(target)].append(named[target])
        by_holder.pop(army.holder(dispatch.sender), None)
        for holder, targets in by_holder.items():
            yield OpeningOrderGiven(named[dispatch.sender], tuple(targets), dispatch.order), holder
