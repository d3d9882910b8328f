"""The army while it is being put together."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.errors import Refused
from bot.features.orders.armies.oob.dates import restore
from bot.features.orders.armies.oob.entries import Entry
from bot.features.orders.armies.oob.report import Report, brief
from bot.i18n import _
from rules.names import fold
from rules.orders.model.roster import MAX_NAME, Arm, Formation, Level, Member, Roster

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
            fault = _(
                "“{second}” would command the same troops as “{first}”. Say what each commands.",
                first=brief(self.commander),
                second=brief(commander),
            )
            report.problem(row, fault)
        elif None not in (rating, self.rating) and rating != self.rating:
            fault = _("An earlier row rates the same commander {rating}.", rating=self.rating)
            report.problem(row, fault)
        else:
            self.commander = self.commander or checked(row, commander, report)
            self.rating = self.rating if rating is None else rating


def checked(row: int, name: str, report: Report) -> str:
    if len(name) > MAX_NAME:
        fault = _("“{name}” is over {limit} characters long.", name=brief(name), limit=MAX_NAME)
        report.problem(row, fault)
    elif name in _SPREADSHEET_ERRORS:
        report.problem(row, _("“{name}” is a spreadsheet error, not a name.", name=name))
    return name


def node_of(entry: Entry, report: Report) -> Node:
    name = checked(entry.row, entry.name, report)
    node = Node(entry.row, name, entry.level, entry.arm, entry.formation, extra=entry.extra)
    node.appoint(entry.row, entry["commander"], entry.rating, report)
    if not name and entry.level != Level.ARMY:
        node.name = node.commander if not entry.is_unit else ""
        if not node.name:
            report.problem(entry.row, _("This row has no name."))
    return node


def check_units(army: Node, report: Report) -> None:
    """What can be judged only beside a unit's parent and its neighbours."""
    for body in army.walk():
        first: dict[str, int] = {}
        for unit in (child for child in body.children if child.arm and child.name):
            _restore_name(unit, body.name if body.level == Level.REGIMENT else "", report)
            if (row := first.setdefault(fold(unit.name), unit.row)) != unit.row:
                remark = _(
                    "“{name}” is also in row {row}, in the same command. Both are kept.",
                    name=brief(unit.name),
                    row=row,
                )
                report.note(unit.row, remark)


def _restore_name(unit: Node, regiment: str, report: Report) -> None:
    try:
        name = restore(unit.name, regiment)
    except Refused as refused:
        report.problem(unit.row, str(refused))
        return
    if name != unit.name:
        remark = _("Read the date “{date}” as the name {name}.", date=unit.name, name=name)
        report.note(unit.row, remark)
        unit.name = name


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
