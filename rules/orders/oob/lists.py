"""Finds the row that each row of a plain list is under: the general or the heading above it."""

from collections import defaultdict
from itertools import pairwise

from rules.orders.model.roster import Level
from rules.orders.oob.arms import are_akin, is_apart
from rules.orders.oob.entries import Entry
from rules.orders.oob.headings import is_heading, level_in, owner_in
from rules.orders.oob.parents import Parents
from rules.orders.oob.remarks import Aside, Report, brief
from rules.orders.oob.vocabulary import depth, level_above


def listed_parents(entries: list[Entry], report: Report) -> Parents:
    _find_sized_headings(entries, report)
    parents = {}
    above: list[tuple[int, int]] = []
    for at, entry in enumerate(entries):
        if level := _listed_level(entries, at) or _guessed_level(entries, at, report):
            entry.level = level
            owner = owner_in(entry.name)
            closed = min(depth(level), depth(owner) + 1) if owner else depth(level)
            above = [body for body in above if body[0] < closed]
        if above:
            parents[entry.row] = above[-1][1]
        if level:
            above.append((depth(level), entry.row))
    if parents:
        report.note(min(parents), Aside.PLAIN_LIST)
    _detach_supports(entries, parents, report)
    return parents


def _find_sized_headings(entries: list[Entry], report: Report) -> None:
    """Make an “Infantry Brigade” a heading if smaller bodies of its arm follow it."""
    for entry, below in pairwise(entry for entry in entries if not entry.is_general):
        if not entry.size or not are_akin(entry.arm, below.arm):
            continue
        if below.size and depth(below.size) <= depth(entry.size):
            continue
        if entry.size == Level.REGIMENT:  # It may as well fight beside the battalion below it.
            report.note_once(entry.row, Aside.ONE_UNIT, typed=brief(entry["arm"]))
        else:
            entry.become_body(entry.size)
            report.note(entry.row, Aside.NOT_A_UNIT, name=brief(entry.name))


def _listed_level(entries: list[Entry], at: int) -> Level | None:
    entry = entries[at]
    if entry.is_unit:
        return None
    if (level := entry.level or level_in(entry.name)) or not entry.is_general:
        return level
    if at and entries[at - 1].level and not entries[at - 1].is_general:
        return None  # He commands the heading above him.
    over_generals = not all(each.is_unit for each in entries[at + 1 : at + 2])
    if at == 0 and (over_generals or all(each.is_unit for each in entries[1:])):
        return Level.ARMY
    return Level.DIVISION if over_generals else Level.BRIGADE


def _guessed_level(entries: list[Entry], at: int, report: Report) -> Level | None:
    """The level of a heading such as “Reserve”: one above what follows it."""
    entry = entries[at]
    if entry.is_unit or entry.is_general or not is_heading(entry.name):
        return None
    below = next((each for each in entries[at + 1 : at + 4] if not each.is_general), None)
    if below is None:
        return None
    lower = None if below.is_unit else below.level or level_in(below.name) or Level.BRIGADE
    entry.become_body(level_above(lower) if lower else Level.BRIGADE)
    report.note(entry.row, Aside.READ_AS_HEADING, name=brief(entry.name), level=entry.level)
    return entry.level


def _detach_supports(entries: list[Entry], parents: Parents, report: Report) -> None:
    """Give the guns and engineers that end a brigade to the division or corps that it is in."""
    rows = {entry.row: entry for entry in entries}
    units = defaultdict(list)
    for entry in entries:
        if entry.arm and entry.row in parents:
            units[parents[entry.row]].append((entry, entry.arm))
    for row, members in units.items():
        body, first = rows[row], members[0][1]
        if body.level != Level.BRIGADE or row not in parents:
            continue
        while rows[parents[row]].level != Level.ARMY and is_apart(
            members[-1][1], first, body.level
        ):
            unit, _arm = members.pop()
            parents[unit.row] = parents[row]
            report.note(unit.row, Aside.ENDS_BRIGADE, name=brief(unit.name), body=brief(body.name))
