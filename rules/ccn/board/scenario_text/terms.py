"""Reads the terms that may follow a line's hexes, as in `F3+G3, majority, worth 2`."""

import re
from typing import NamedTuple

from rules.ccn.board.scenario_text.faults import ScenarioFault
from rules.ccn.board.scenario_text.lines import Line
from rules.ccn.board.scenario_text.problems import Problems
from rules.ccn.board.scenario_text.values import MOST_BANNERS, read_number
from rules.ccn.board.scenario_text.vocabulary import WORTH, Glossary, T
from rules.refusals import Malformed

LONGEST_SCALE = 10
_FIRST_WORD = re.compile(r"(?:^|[ ,;(])[^\W\d_]+(?!\w)")
_BREAK = re.compile(r"[,;.()]")
_LONE_NUMBER = re.compile(r"[0-9 ]+")


class Worth(NamedTuple):
    scale: tuple[int, ...]


def split_terms(line: Line) -> tuple[Line, list[str]]:
    """Return the line with only its hexes, and each of the terms that follow them."""
    word = _FIRST_WORD.search(line.value)
    at = word.start() if word else len(line.value)
    return line._replace(value=line.value[:at].strip(" (")), listed_terms(line.value[at:])


def listed_terms(value: str) -> list[str]:
    """Split at the commas, but keep a scale such as `worth 1, 2` whole."""
    terms: list[str] = []
    for term in filter(None, map(str.strip, _BREAK.split(value))):
        if terms and _LONE_NUMBER.fullmatch(term):
            terms[-1] += f" {term}"
        else:
            terms.append(term)
    return terms


def read_terms(
    typed: list[str], glossary: Glossary[T], line: int, problems: Problems
) -> list[T | Worth]:
    """Read each term as a worth, or else as a word of this glossary."""
    found: list[T | Worth] = []
    for term in typed:
        first, *numbers = term.split()
        with problems.at(line):
            found.append(_worth(numbers) if WORTH.find(first) else glossary.read(term))
    return found


def _worth(numbers: list[str]) -> Worth:
    if not 1 <= len(numbers) <= LONGEST_SCALE:
        raise Malformed(ScenarioFault.BAD_SCALE, most=LONGEST_SCALE)
    return Worth(tuple(read_number(each, least=0, most=MOST_BANNERS) for each in numbers))
