"""Builds the army from a sheet with a column for each level: Division, Brigade, Regiment."""

from collections import Counter
from itertools import pairwise

from rules.names import fold
from rules.orders.model.roster import Level
from rules.orders.oob.blanks import fill_blanks
from rules.orders.oob.entries import Entry, read_rating
from rules.orders.oob.header import Header
from rules.orders.oob.headings import level_in
from rules.orders.oob.remarks import Aside, Fault, Report, brief
from rules.orders.oob.tree import Node, checked, node_of
from rules.orders.oob.vocabulary import depth


def build_by_levels(entries: list[Entry], header: Header, report: Report) -> Node:
    fill_blanks(entries, header, report)
    _find_sized_headings(entries, report)
    _name_after_regiments(entries)
    builder = _Builder(header, report)
    for entry in entries:
        builder.add(entry)
    builder.drop_empty_bodies(builder.army)
    return builder.army


def _find_sized_headings(entries: list[Entry], report: Report) -> None:
    """Make an “Infantry Brigade” a heading if it only names the brigade of the row below."""
    for entry, below in pairwise(entries):
        body = entry[entry.size] if entry.size else ""
        if entry.size and body and below[entry.size] == body and below.size != entry.size:
            named = set(fold(entry.name).split()) - {entry.size}
            if named <= set(fold(body).split()):
                entry.name = body
                entry.become_body(entry.size)
                report.note(entry.row, Aside.NOT_A_UNIT, name=brief(body))


def _name_after_regiments(entries: list[Entry]) -> None:
    """Give a nameless unit its regiment's name, if it is the whole regiment."""
    rows = Counter(entry[Level.REGIMENT] for entry in entries)
    for entry in entries:
        if entry.is_unit and not entry.name and rows[entry[Level.REGIMENT]] == 1:
            entry.name, entry.cells[Level.REGIMENT] = entry[Level.REGIMENT], ""


class _Builder:
    def __init__(self, header: Header, report: Report) -> None:
        self.army = Node(header.row, "", Level.ARMY)
        self._levels = [level for level in header.levels if level != Level.ARMY]
        self._report = report
        self._bodies: dict[tuple[Node, Level, str], Node] = {}
        self._declared: set[Node] = set()
        self._homes: dict[tuple[Level, str], Node] = {}

    def add(self, entry: Entry) -> None:
        self._name_army(entry.row, entry[Level.ARMY])
        path = [self.army]
        for level in self._levels:
            if entry[level]:
                path.append(self._body(path[-1], level, entry))
        for body in path:
            rating = read_rating(entry, f"{body.level} rating", self._report)
            body.appoint(entry.row, entry[f"{body.level} commander"], rating, self._report)
        if entry.is_unit:
            path[-1].children.append(node_of(entry, self._report))
        elif self._is_new_body(entry, path):
            body = node_of(entry, self._report)
            self._subject(entry, path, stated=True).children.append(body)
            self._declared.add(body)
            self._report.note(entry.row, Aside.EMPTY_BODY, name=brief(entry.name))
        else:
            self._describe(entry, path)

    @staticmethod
    def _is_new_body(entry: Entry, path: list[Node]) -> bool:
        """Whether a row names a body that its level columns do not."""
        known = any(b.level == entry.level or fold(b.name) == fold(entry.name) for b in path)
        return entry.is_body and bool(entry.name) and not known

    def _name_army(self, row: int, name: str) -> None:
        if not self.army.name:
            self.army.name = checked(row, name, self._report)
        elif name and fold(name) != fold(self.army.name):
            self._report.problem(row, Fault.SECOND_ARMY, name=brief(name))

    def _body(self, parent: Node, level: Level, entry: Entry) -> Node:
        name = entry[level]
        key = (parent, level, fold(name) or name)
        if key not in self._bodies:
            self._bodies[key] = Node(entry.row, checked(entry.row, name, self._report), level)
            parent.children.append(self._bodies[key])
            # Every division may have a 1st Brigade; one at another height is likelier a slip.
            if self._homes.setdefault(key[1:], parent).level != parent.level:
                self._report.note(entry.row, Aside.TWIN_BODIES, name=brief(name))
        return self._bodies[key]

    def _describe(self, entry: Entry, path: list[Node]) -> None:
        """Apply a row that is not a unit, such as a commander's or a heading, to its body."""
        body = self._subject(entry, path, stated=entry.is_body or bool(entry["level"]))
        own_name = fold(entry.name) == fold(body.name)
        commands = entry.is_general or entry.level or entry.rating is not None
        if not (commands or own_name or not entry.name):
            self._report.problem(entry.row, Fault.NO_ARM, name=brief(entry.name))
            return
        commander = entry["commander"] or ("" if own_name else entry.name)
        if body is self.army and entry["commander"] and level_in(entry.name) == Level.ARMY:
            self._name_army(entry.row, entry.name)
        body.appoint(entry.row, commander, entry.rating, self._report)
        body.extra |= entry.extra
        if commands or commander:
            self._declared.add(body)

    def _subject(self, entry: Entry, path: list[Node], *, stated: bool) -> Node:
        """The lowest body in the row, unless the row says that it is about a higher one."""
        if entry.level == Level.ARMY:
            return self.army
        # Outside a Level column, “général de division” is a rank and may command anything.
        if entry.level and stated:
            return [b for b in path if b.level and depth(b.level) <= depth(entry.level)][-1]
        return path[-1]

    def drop_empty_bodies(self, body: Node) -> None:
        """Drop bodies with no troops, which is how a footnote in the first column reads."""
        kept = []
        for child in body.children:
            self.drop_empty_bodies(child)
            if child.level and not child.children and child not in self._declared:
                self._report.note(child.row, Aside.SKIPPED_EMPTY_BODY, name=brief(child.name))
            else:
                kept.append(child)
        body.children = kept
