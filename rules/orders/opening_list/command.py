"""The command that gives a whole list of opening orders, or none of them."""

from collections import defaultdict
from dataclasses import replace

from rules.orders.battle import Battle
from rules.orders.commands import SendsDispatches
from rules.orders.dispatches import sending
from rules.orders.faults import OrdersFault
from rules.orders.model.army import Army
from rules.orders.model.dispatch import Carriage, Dispatch
from rules.orders.model.orders import Order
from rules.refusals import Illegal
from rules.value import Value
from rules.view import Viewer


class ListedOrder(Value, stored_as="orders.ListedOrder"):
    targets: tuple[int, ...]
    """Units, or for a strategic order generals."""
    order: Order


class GiveOpeningOrders(SendsDispatches, stored_as="orders.GiveOpeningOrders"):
    """Its receipt is the dispatches: one for each order and each general who gives it."""

    orders: tuple[ListedOrder, ...]

    def change(self, battle: Battle, army: Army, by: Viewer) -> tuple[Army, list[Dispatch]]:
        if battle.turn:
            raise Illegal(OrdersFault.OVERTAKEN)
        parties, given = army.played_by(by), []
        for listed in self.orders:
            task, by_sender = listed.order.instruction.task, defaultdict(list)
            for target in map(army.present, listed.targets):
                if sending.targets_of(army, target, task) != [target]:
                    raise Illegal(OrdersFault.WRONG_ARM, task=task)
                by_sender[sending.sender_for(army, parties, target, task)].append(target)
            for targets in by_sender.values():
                [one] = sending.write(army, parties, targets[0], listed.order, 0, Carriage.OPENING)
                army = sending.send(army, battle.house, [replace(one, targets=tuple(targets))])
                given.append(army.dispatches[one.key])
        return army, given
