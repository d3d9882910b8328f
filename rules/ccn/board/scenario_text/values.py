"""Reads what follows a line's colon: hexes, numbers and names."""

import re

from rules.ccn.board.hexes import BY_LABEL, Hex
from rules.ccn.board.scenario_text.faults import ScenarioFault
from rules.ccn.board.scenario_text.lines import Line
from rules.ccn.board.scenario_text.problems import Problems
from rules.names import fold
from rules.refusals import Malformed

MOST_BANNERS = 20
LONGEST_NAME = 24
_LOOSE = re.compile(r" (?=[+()])|(?<=[+(]) ")
_ITEM = re.compile(r"(?:\([^()]*\)|[^ ,;.])+")
_WITH_BLOCKS = re.compile(r"(.+)\(([0-9]{1,3})\)")
_NUMBER = re.compile(r"([0-9]{1,3})\.?")


def items(line: Line, problems: Problems) -> list[str]:
    """Split a line's value into its items. `C2 (3)` and `F5 + G5` are one item each."""
    found = _ITEM.findall(_LOOSE.sub("", line.value))
    if not found:
        problems.add(line.number, ScenarioFault.NO_HEXES)
    return found


def read_hex(typed: str) -> Hex:
    if typed.upper() not in BY_LABEL:
        raise Malformed(ScenarioFault.NOT_A_HEX, typed=typed)
    return BY_LABEL[typed.upper()]


def read_placement(typed: str) -> tuple[Hex, int | None]:
    """A unit's hex, and its blocks if they are given."""
    match = _WITH_BLOCKS.fullmatch(typed)
    return (read_hex(match[1]), int(match[2])) if match else (read_hex(typed), None)


def split_leaders_name(typed: str) -> tuple[str, str]:
    """Split an item such as `G3(Picton)` into its hex and its name, which may be left out."""
    place, bracket, rest = typed.partition("(")
    name = rest.removesuffix(")").strip()
    if not bracket or name.isdecimal():
        return typed, ""
    if not (fold(name) and len(name) <= LONGEST_NAME and rest.endswith(")")):
        raise Malformed(ScenarioFault.BAD_LEADER_NAME, most=LONGEST_NAME)
    return place, name


def read_number(typed: str, least: int, most: int) -> int:
    match = _NUMBER.fullmatch(typed)
    if not match or not least <= int(match[1]) <= most:
        raise Malformed(ScenarioFault.BAD_NUMBER, least=least, most=most)
    return int(match[1])


def read_name(typed: str, longest: int) -> str:
    if not fold(typed) or len(typed) > longest:
        raise Malformed(ScenarioFault.BAD_NAME, most=longest)
    return typed
