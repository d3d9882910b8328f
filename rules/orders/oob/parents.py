"""Finds the row that each row is under, by its Parent cell."""

from collections import defaultdict

from rules.names import fold
from rules.orders.oob.entries import Entry
from rules.orders.oob.headings import level_in
from rules.orders.oob.remarks import Fault, Report, brief
from rules.orders.oob.vocabulary import nearest

MAX_DEPTH = 10
# Past this many problems no name is suggested, since each suggestion searches every name.
_SUGGESTIONS = 200

Parents = dict[int, int]
"""Each row's parent row. A row that is left out is directly under the army."""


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
            _report_parent(entry, found, known, report)
    return _without_loops(parents, report)


def _is_battalion(entry: Entry) -> bool:
    """Whether a row is surely a unit. An arm is no proof: “1st Brigade, infantry” has one."""
    return entry.is_unit and bool(entry["formation"]) and not level_in(entry.name)


def _report_parent(
    entry: Entry, found: list[Entry], known: dict[str, list[Entry]], report: Report
) -> None:
    """Say why a row's Parent cell will not do. `found` are the rows that it could name."""
    row, name = entry.row, brief(entry["parent"])
    if len(found) > 1:
        report.problem(
            row, Fault.AMBIGUOUS_PARENT, name=name, first=found[0].row, second=found[1].row
        )
    elif found:
        report.problem(row, Fault.PARENT_IS_UNIT, name=name)
    elif len(report.problems) < _SUGGESTIONS and (near := nearest(name, list(known))):
        report.problem(row, Fault.UNKNOWN_PARENT, name=name, suggestion=brief(known[near][0].name))
    else:
        report.problem(row, Fault.UNKNOWN_PARENT, name=name)


def _without_loops(parents: Parents, report: Report) -> Parents:
    sound = {}
    for row, parent in parents.items():
        chain = [parent]
        while chain[-1] in parents and len(chain) <= MAX_DEPTH:
            chain.append(parents[chain[-1]])
        if row in chain:
            report.problem(row, Fault.UNDER_ITSELF)
        elif len(chain) <= MAX_DEPTH:
            sound[row] = parent
        elif len(set(chain)) == len(chain):
            report.problem(row, Fault.TOO_DEEP, limit=MAX_DEPTH)
    return sound
