"""The army as a tree that can be changed, while its rows are being read."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from rules.names import fold
from rules.orders.model.roster import MAX_NAME, Arm, Formation, Level, Member, Roster
from rules.orders.oob.entries import Entry
from rules.orders.oob.remarks import Aside, Fault, Report, brief
from rules.spreadsheet_dates import is_serial, origins

_SPREADSHEET_ERRORS = ("#REF!", "#NAME?", "#NOM?", "#VALUE!", "#VALEUR!", "#N/A", "#DIV/0!")


@dataclass(eq=False)
class Node:
    row: int
    name: str
    level: Level | None = None
    arm: Arm | None = None
    formation: Formation | None = None
    commander: str = ""
    rating: int | None = None
    extra: dict[str, str] = field(default_factory=dict)
    children: list["Node"] = field(default_factory=list)

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def appoint(self, row: int, commander: str, rating: int | None, report: Report) -> None:
        if commander and self.commander and fold(commander) != fold(self.commander):
            report.problem(
                row, Fault.SECOND_COMMANDER, first=brief(self.commander), second=brief(commander)
            )
        elif None not in (rating, self.rating) and rating != self.rating:
            report.problem(row, Fault.SECOND_RATING, rating=self.rating)
        else:
            self.commander = self.commander or checked(row, commander, report)
            self.rating = self.rating if rating is None else rating


def checked(row: int, name: str, report: Report) -> str:
    """Return a name, and report it if it is too long or is a spreadsheet's error."""
    if len(name) > MAX_NAME:
        report.problem(row, Fault.LONG_NAME, name=brief(name), limit=MAX_NAME)
    elif name in _SPREADSHEET_ERRORS:
        report.problem(row, Fault.ERROR_FOR_NAME, name=name)
    return name


def node_of(entry: Entry, report: Report) -> Node:
    name = checked(entry.row, entry.name, report)
    node = Node(entry.row, name, entry.level, entry.arm, entry.formation, extra=entry.extra)
    node.appoint(entry.row, entry["commander"], entry.rating, report)
    if not name and entry.level != Level.ARMY:
        node.name = node.commander if not entry.is_unit else ""
        if not node.name:
            report.problem(entry.row, Fault.NO_NAME)
    return node


def check_units(army: Node, report: Report) -> None:
    """Restore the units' names that became dates, and note namesakes in one command."""
    for body in army.walk():
        first: dict[str, int] = {}
        for unit in (child for child in body.children if child.arm and child.name):
            _restore_name(unit, body.name if body.level == Level.REGIMENT else "", report)
            if (row := first.setdefault(fold(unit.name), unit.row)) != unit.row:
                report.note(unit.row, Aside.TWIN_UNITS, name=brief(unit.name), row=row)


def _restore_name(unit: Node, regiment: str, report: Report) -> None:
    """Restore a name such as 1/14 that a spreadsheet has turned into a date.

    Where it could have been several names, the regiment's number decides, or it is a problem.
    """
    pairs = set(origins(unit.name))
    number = re.search(r"\d{1,4}", regiment)
    likely = {pair for pair in pairs if number and pair[1] == int(number[0])}
    if not likely and not is_serial(unit.name):
        likely = pairs
    if len(likely) == 1:
        date, unit.name = unit.name, "{}/{}".format(*likely.pop())
        report.note(unit.row, Aside.DATE_RESTORED, date=date, name=unit.name)
    elif pairs:
        names = tuple(f"{first}/{second}" for first, second in sorted(pairs))
        report.problem(unit.row, Fault.DATE_FOR_NAME, name=unit.name, names=names)


def to_roster(army: Node, columns: tuple[str, ...]) -> Roster:
    members: list[Member] = []

    def add(node: Node, parent: int | None) -> None:
        if not (node.level or node.arm):  # Its row has a problem.
            return
        place = len(members)
        details = (node.level, node.arm, node.formation, node.commander, node.rating, node.extra)
        members.append(Member(node.name[:MAX_NAME], parent, *details))
        for child in node.children:
            add(child, place)

    add(army, None)
    return Roster(tuple(members), columns)
