"""Decides whether a blank in a level column means “none”, or “as above” under a merged cell."""

from itertools import pairwise

from rules.orders.model.roster import Level
from rules.orders.oob.arms import is_apart
from rules.orders.oob.entries import Entry
from rules.orders.oob.header import Header
from rules.orders.oob.remarks import Aside, Report, brief


def fill_blanks(entries: list[Entry], header: Header, report: Report) -> None:
    """Write the names that merged cells left out. A dash always means none."""
    merged = [level for level in header.levels if _is_merged(entries, level, header, report)]
    for level in merged:
        higher = header.levels[: header.levels.index(level)]
        for run in _runs(entries, level, higher, merged):
            for entry in _members(run, level, report):
                entry.cells[level] = run[0][level]
                entry.inherited.add(level)


def _is_merged(entries: list[Entry], level: Level, header: Header, report: Report) -> bool:
    """Whether a column gives each name once, as merged cells do, rather than in every row."""
    at = header.levels.index(level)
    higher, repeats, lone, before = header.levels[:at], 0, [], ""
    for entry, below in pairwise(entries):
        if entry[level] and entry[level] == below[level]:
            repeats += 1
        elif entry[level] not in ("", before) and _may_continue(entry, below, level, higher):
            lone.append(below)
        before = entry[level]
    if level == Level.REGIMENT and any(
        _repeats(entries, each) for each in higher if each != "army"
    ):
        # Regiments of one unit are common, so here a lone name is no sign of merging.
        merged = False
    else:
        merged = len(lone) > repeats
    column = brief(header.cells[header.columns[level]])
    if lone and level != Level.ARMY:
        reading = Aside.BLANK_IS_AS_ABOVE if merged else Aside.BLANK_IS_NONE
        report.note(lone[0].row, reading, column=column)
    return merged


def _repeats(entries: list[Entry], level: Level) -> bool:
    return any(entry[level] and entry[level] == below[level] for entry, below in pairwise(entries))


def _may_continue(entry: Entry, below: Entry, level: Level, higher: list[Level]) -> bool:
    same_body = all(below.cells[each] in ("", entry.cells[each]) for each in higher)
    return same_body and not below.cells[level]


def _runs(
    entries: list[Entry], level: Level, higher: list[Level], merged: list[Level]
) -> list[list[Entry]]:
    """Each row that names a body, with the blank rows that follow it."""
    runs: list[list[Entry]] = [[]]
    for entry in entries:
        run = runs[-1]
        # Naming a merged division again returns to the division's own troops.
        restarts = any(e in merged and entry[e] and e not in entry.inherited for e in higher)
        if entry[level]:
            runs.append([entry])
        elif run and not restarts and _may_continue(run[0], entry, level, higher):
            run.append(entry)
        elif run:
            runs.append([])
    return [run for run in runs if run]


def _members(run: list[Entry], level: Level, report: Report) -> list[Entry]:
    """The rows that inherit a run's name. Supporting troops at its end are the division's."""
    arms = [entry.arm for entry in run if entry.arm]
    end = len(run)
    while arms and is_apart(run[end - 1].arm, arms[0], level):
        end -= 1
    for entry in run[end:]:
        report.note(
            entry.row, Aside.OUTSIDE_BODY, name=brief(entry.name), body=brief(run[0][level])
        )
    return run[1:end]
