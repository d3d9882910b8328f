"""Builds the army from a sheet in which every body has a row of its own."""

from rules.orders.model.roster import Level
from rules.orders.oob.entries import Entry
from rules.orders.oob.headings import level_in
from rules.orders.oob.lists import listed_parents
from rules.orders.oob.parents import named_parents
from rules.orders.oob.remarks import Aside, Fault, Report, brief
from rules.orders.oob.tree import Node, node_of
from rules.orders.oob.vocabulary import depth, level_above


def build_by_parents(entries: list[Entry], report: Report) -> Node:
    find = named_parents if any(entry["parent"] for entry in entries) else listed_parents
    parents = find(entries, report)
    heads = set(parents.values())
    faulty = {problem.row for problem in report.problems}
    nodes = {entry.row: _node(entry, entry.row in heads, report) for entry in entries}
    army = _army(entries, nodes, parents, report)
    for entry in entries:
        node = nodes[entry.row]
        parent = nodes[parents[entry.row]] if entry.row in parents else army
        if node is army:
            continue
        if entry.is_unit or entry.row in heads or (node.level and not _is_officer(entry)):
            parent.children.append(node)
            if not entry.is_unit and entry.row not in heads:
                report.note(entry.row, Aside.EMPTY_BODY, name=brief(node.name))
        elif _is_officer(entry):
            parent.appoint(entry.row, node.commander or node.name, node.rating, report)
            parent.extra |= node.extra
            if entry.level or not entry.is_general:
                commander, body = brief(node.commander or node.name), brief(parent.name)
                report.note(entry.row, Aside.READ_AS_OFFICER, commander=commander, body=body)
        elif entry.row not in faulty:
            report.problem(entry.row, Fault.NO_ARM, name=brief(entry.name))
    for child in army.children:
        _infer_levels(child, heads, report)
    return army


def _is_officer(entry: Entry) -> bool:
    """Whether a row with nothing under it is a person, who then commands his parent."""
    if entry.is_body or (entry["commander"] and entry.name and not entry.is_general):
        return False
    if entry["level"] or level_in(entry.name):
        return entry.is_general and not entry.level
    return entry.is_general or entry.level is not None or entry.rating is not None


def _node(entry: Entry, is_head: bool, report: Report) -> Node:
    node = node_of(entry, report)
    if is_head and entry.is_unit:
        report.note(entry.row, Aside.NOT_A_UNIT, name=brief(entry.name))
        node.arm = node.formation = None
        node.level = entry.size or level_in(entry.name) or Level.REGIMENT
        entry.size = None
    elif not entry.is_unit:
        named_level = level_in(entry.name)
        node.level = entry.level or named_level
        if not named_level and (entry.is_general or (entry["arm"] and entry.level == Level.ARMY)):
            node.commander = node.commander or node.name
    return node


def _army(
    entries: list[Entry], nodes: dict[int, Node], parents: dict[int, int], report: Report
) -> Node:
    """The row that says it is the army, or else the one body of no stated level over all others."""
    tops = [e for e in entries if e.row not in parents and not e["parent"]]
    armies = [entry for entry in tops if nodes[entry.row].level == Level.ARMY]
    for entry in entries:
        node = nodes[entry.row]
        if node.level == Level.ARMY and entry not in armies[:1]:
            node.level = None
            if entry.level == Level.ARMY and (entry["level"] or entry.row in parents.values()):
                report.problem(entry.row, Fault.SECOND_ARMY, name=node.name)
    if not armies and len(tops) == 1 and tops[0].row in parents.values():
        armies = [] if nodes[tops[0].row].level else tops
    army = nodes[armies[0].row] if armies else Node(0, "")
    army.level = Level.ARMY
    return army


def _infer_levels(node: Node, heads: set[int], report: Report) -> None:
    """Give each body of no stated level the level just above the highest under it."""
    for child in node.children:
        _infer_levels(child, heads, report)
    if node.level or node.row not in heads:
        return
    below = [child.level for child in node.children if child.level]
    if below:
        node.level = level_above(min(below, key=depth))
    else:
        # “14e de Ligne” is a regiment; “Lapisse” is a general.
        numbered = node.name[:1].isdigit() and node.rating is None
        node.level = Level.REGIMENT if numbered else Level.BRIGADE
    report.note(node.row, Aside.READ_AS_HEADING, name=brief(node.name), level=node.level)
