"""Decides whether the commander named beside a unit is its own, or its general."""

from collections.abc import Iterator

from rules.orders.model.roster import Level
from rules.orders.oob.remarks import Aside, Report, brief
from rules.orders.oob.tree import Node


def promote_commanders(army: Node, report: Report) -> None:
    """Make a commander his body's general if he is named beside its first unit, and no other is."""
    for body in army.walk():
        if body.level in (None, Level.REGIMENT) or body.commander:
            continue
        units = list(_own_units(body))
        names = {unit.commander for unit in units} - {""}
        ratings = {unit.rating for unit in units if unit.commander} - {None}
        if len(names) != 1 or len(ratings) > 1 or not units[0].commander:
            continue
        # A battery's captain is not the general of the division that it is attached to.
        if len(units) == 1 and len(body.children) > 1:
            continue
        body.appoint(units[0].row, names.pop(), next(iter(ratings), None), report)
        for unit in units:
            if unit.commander:
                unit.commander, unit.rating = "", None
        report.note(
            units[0].row,
            Aside.READ_AS_GENERAL,
            commander=brief(body.commander),
            body=brief(body.name),
        )


def _own_units(body: Node) -> Iterator[Node]:
    for child in body.children:
        if child.arm:
            yield child
        elif child.level == Level.REGIMENT:
            yield from _own_units(child)
