"""What is wrong with a file, gathered so that its author can mend it all at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from bot.errors import Refused
from bot.message import explain
from rules.refusals import Refusal

WHOLE_FILE = 0


class Problem(NamedTuple):
    line: int
    text: str
    """Translated, and not escaped: it may quote the file."""


class Problems:
    def __init__(self) -> None:
        self._found: list[Problem] = []

    def add(self, line: int, text: str) -> None:
        self._found.append(Problem(line, text))

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        """Note a refusal against this line, and carry on after the block."""
        try:
            yield
        except Refused as refused:
            self.add(line, str(refused))
        except Refusal as refusal:
            self.add(line, explain(refusal, escape=str))

    def in_order(self) -> tuple[Problem, ...]:
        return tuple(sorted(dict.fromkeys(self._found), key=lambda problem: problem.line))
