"""Finding the row that each row is under: by its Parent cell, or by its place in a list."""

from collections import defaultdict

from bot.features.orders.armies.oob.entries import Entry
from bot.features.orders.armies.oob.report import Report, brief
from bot.features.orders.armies.oob.vocabulary import depth, did_you_mean, level_in, nearest
from bot.i18n import _
from rules.names import fold
from rules.orders.model.roster import Level

MAX_DEPTH = 10
# Each suggestion searches every name.
_SUGGESTIONS = 200

Parents = dict[int, int]
"""From row to row. A row that is left out is directly under the army."""


def named_parents(entries: list[Entry], report: Report) -> Parents:
    named: dict[str, list[Entry]] = defaultdict(list)
    keyed: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        keyed[fold(entry["key"])].append(entry)
        for name in {fold(entry.name), "" if entry.is_unit else fold(entry["commander"])} - {""}:
            named[name].append(entry)
    known = {name: [e for e in rows if not e.is_unit] or rows for name, rows in named.items()}
    known |= {key: rows for key, rows in keyed.items() if key}
    parents = {}
    for entry in (entry for entry in entries if entry["parent"]):
        found = known.get(fold(entry["parent"]), [])
        if len(found) == 2 and entry in found:  # A general named after the body that he leads.
            found = [other for other in found if other is not entry]
        if len(found) == 1 and not _is_battalion(found[0]):
            parents[entry.row] = found[0].row
        else:
            report.problem(entry.row, _fault(entry, found, known, report))
    return _without_loops(parents, report)


def _is_battalion(entry: Entry) -> bool:
    """An arm alone does not make a unit: “1st Brigade, infantry” may have rows under it."""
    return entry.is_unit and bool(entry["formation"]) and not level_in(entry.name)


def _fault(entry: Entry, found: list[Entry], known: dict[str, list[Entry]], report: Report) -> str:
    name = brief(entry["parent"])
    if len(found) > 1:
        return _(
            "The parent “{name}” could be row {first} or row {second}. Rename one of them.",
            name=name,
            first=found[0].row,
            second=found[1].row,
        )
    if found:
        return _("The parent “{name}” is a unit, so nothing can be under it.", name=name)
    fault = _("The parent “{name}” has no row of its own.", name=name)
    if len(report.problems) < _SUGGESTIONS and (near := nearest(name, list(known))):
        return f"{fault} {did_you_mean(known[near][0].name)}"
    return fault


def _without_loops(parents: Parents, report: Report) -> Parents:
    sound = {}
    for row, parent in parents.items():
        chain = [parent]
        while chain[-1] in parents and len(chain) <= MAX_DEPTH:
            chain.append(parents[chain[-1]])
        if row in chain:
            report.problem(row, _("Through its parents, this row is under itself."))
        elif len(chain) <= MAX_DEPTH:
            sound[row] = parent
        elif len(set(chain)) == len(chain):
            report.problem(row, _("This row is over {limit} levels deep.", limit=MAX_DEPTH))
    return sound


def listed_parents(entries: list[Entry], report: Report) -> Parents:
    """In a plain list, a general or a heading has the rows that follow it."""
    parents = {}
    above: list[tuple[int, int]] = []
    for at, entry in enumerate(entries):
        if level := _listed_level(entries, at):
            entry.level = level
            above = [body for body in above if body[0] < depth(level)]
        if above:
            parents[entry.row] = above[-1][1]
        if level:
            above.append((depth(level), entry.row))
    if parents:
        remark = _("With no Parent or Brigade column, each row is under the heading above it.")
        report.note(min(parents), remark)
    return parents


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
