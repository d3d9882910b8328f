"""Whose commander is the one named beside a unit: its own, or its general?"""

from collections.abc import Iterator

from bot.features.orders.armies.oob.report import Report, brief
from bot.features.orders.armies.oob.tree import Node
from bot.i18n import _
from rules.orders.model.roster import Level


def promote_commanders(army: Node, report: Report) -> None:
    """One name for all of a general's own units, or beside only the first, is the general."""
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
        remark = _(
            "Read “{commander}” as the general of {body}, not the commander of one unit.",
            commander=brief(body.commander),
            body=brief(body.name) or _("the army"),
        )
        report.note(units[0].row, remark)


def _own_units(body: Node) -> Iterator[Node]:
    for child in body.children:
        if child.arm:
            yield child
        elif child.level == Level.REGIMENT:
            yield from _own_units(child)
