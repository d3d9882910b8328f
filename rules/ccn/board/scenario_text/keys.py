"""Finds what each line is about.

A faulty line is still read as its author most likely meant it, so that one slip gives one error.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from rules.ccn.board.hexes import SIDES
from rules.ccn.board.scenario_text.faults import Expected, ScenarioFault
from rules.ccn.board.scenario_text.lines import Line
from rules.ccn.board.scenario_text.problems import Problems
from rules.ccn.board.scenario_text.vocabulary import KEYS, Heading, Key, Keyword, SideKeyword
from rules.ccn.unit_names import UnitName, find_unit, help_with
from rules.names import NameFault
from rules.refusals import Malformed, Refusal

_GAP = re.compile(r"[ =]+")
_LONGEST_KEY = 60


class Keyed(NamedTuple):
    key: Key | None
    """None if it cannot be told."""
    line: Line
    fault: Refusal | None = None


def read_keys(lines: Iterable[Line], problems: Problems) -> list[Keyed]:
    found = [_keyed(line) for line in lines]
    for side in SIDES:
        if all(each.key != Heading(side) for each in found):
            _supply_heading(found, Heading(side))
    for _key, line, fault in found:
        if fault:
            problems.note(line.number, fault)
    return found


def _find(typed: str) -> Key | None:
    return KEYS.find(typed) or find_unit(typed)


def _keyed(line: Line) -> Keyed:
    if key := _find(line.key):
        return Keyed(key, line)
    if keyed := _without_colon(line):
        return keyed
    if word := KEYS.suggestion(line.key):
        key = KEYS.find(word)
        fault = Malformed(ScenarioFault.MISSPELT, typed=line.key, word=word)
        return Keyed(key if isinstance(key, Heading | Keyword | SideKeyword) else None, line, fault)
    return Keyed(None, line, _unknown(line.key))


def _without_colon(line: Line) -> Keyed | None:
    """Read a line such as `banners 3`, by the longest key that it begins with."""
    gaps = [] if line.has_colon else list(_GAP.finditer(line.key[:_LONGEST_KEY]))
    for gap in reversed(gaps):
        typed, value = line.key[: gap.start()], line.key[gap.end() :]
        if (key := _find(typed)) and not isinstance(key, Heading):
            fault = Malformed(ScenarioFault.NO_COLON, typed=typed)
            return Keyed(key, Line(line.number, typed, value), fault)
    return None


def _unknown(typed: str) -> Refusal:
    fault = help_with(typed)
    if fault and fault.reason is NameFault.MISSPELT:
        return Malformed(ScenarioFault.MISSPELT, typed=typed, word=fault.facts["suggestion"])
    return fault or Malformed(ScenarioFault.UNKNOWN_WORD, typed=typed, advice=Expected.KEY)


def _supply_heading(found: list[Keyed], missing: Heading) -> None:
    """Take for a missing heading the first unknown line that stands where one would."""
    for index, (key, line, _fault) in enumerate(found[:-1]):
        following = found[index + 1].key
        begins_side = isinstance(following, SideKeyword) or (
            isinstance(following, UnitName) and not line.value
        )
        follows_heading = index and isinstance(found[index - 1].key, Heading)
        if key is None and begins_side and not (follows_heading or re.search(r"\d", line.value)):
            fault = Malformed(ScenarioFault.UNKNOWN_WORD, typed=line.key, advice=Expected.HEADING)
            found[index] = Keyed(missing, line, fault)
            return
