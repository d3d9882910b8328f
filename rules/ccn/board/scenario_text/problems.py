"""Collects everything that is wrong with a file, so that its author can mend it all at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from rules.ccn.board.scenario_text.faults import ScenarioFault
from rules.refusals import Malformed, Refusal

WHOLE_FILE = 0
"""The line number of a problem that belongs to no one line."""


class Problem(NamedTuple):
    line: int
    refusal: Refusal


class Problems:
    def __init__(self) -> None:
        self._found: list[Problem] = []

    def add(self, line: int, fault: ScenarioFault, /, **facts: object) -> None:
        self.note(line, Malformed(fault, **facts))

    def note(self, line: int, refusal: Refusal) -> None:
        self._found.append(Problem(line, refusal))

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        """Note a refusal against this line, and carry on after the block."""
        try:
            yield
        except Refusal as refusal:
            self.note(line, refusal)

    def in_order(self) -> tuple[Problem, ...]:
        return tuple(sorted(self._found, key=lambda problem: problem.line))
