"""Sorts a file's lines into the battle's and each side's, so that their order does not matter."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from rules.ccn.board.scenario_text.faults import Required, ScenarioFault
from rules.ccn.board.scenario_text.keys import read_keys
from rules.ccn.board.scenario_text.lines import Line
from rules.ccn.board.scenario_text.problems import WHOLE_FILE, Problems
from rules.ccn.board.scenario_text.vocabulary import Heading, Key, Keyword, SideKeyword
from rules.ccn.unit_names import UnitName

T = TypeVar("T")

_TAKE_NAMES = (Keyword.TITLE, Keyword.FIRST, Keyword.NOTES, SideKeyword.NAME)


@dataclass
class Part:
    """The lines about one side, or about the battle as a whole."""

    problems: Problems
    begins: int = WHOLE_FILE
    entries: list[tuple[Key, Line]] = field(default_factory=list)
    has_unknown_line: bool = False

    def lines(self, wanted: Key) -> list[Line]:
        return [line for key, line in self.entries if key == wanted]

    def setting(
        self, key: Key, read: Callable[[str], T], required: Required | None = None
    ) -> T | None:
        """Read the one line with this key. Return None if it is wrong or left out."""
        lines, value = self.lines(key), None
        if required and not lines:
            self.problems.add(self.begins, ScenarioFault.LINE_MISSING, line=required)
        for line in lines[1:]:
            self.problems.add(line.number, ScenarioFault.LINE_REPEATED, n=lines[0].number)
        for line in lines:
            with self.problems.at(line.number):
                value = read(line.value)
        return value


def outline(lines: Iterable[Line], problems: Problems) -> tuple[Part, dict[int, Part]]:
    """Return the battle's part, and a part for each side that has a heading."""
    battle, current = Part(problems), None
    sides: dict[int, Part] = {}
    for key, line, _fault in read_keys(lines, problems):
        if key is None:
            (current or battle).has_unknown_line = True
        elif isinstance(key, Heading):
            current = sides.setdefault(key.side, Part(problems, line.number))
            if line.value:
                current.entries.append((SideKeyword.NAME, line))
        elif part := current if isinstance(key, SideKeyword | UnitName) else battle:
            part.entries.append((key, line if key in _TAKE_NAMES else line.uncommented()))
        else:
            problems.add(line.number, ScenarioFault.OUTSIDE_A_SIDE)
    return battle, sides
