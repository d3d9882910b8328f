"""Sorts a file's lines into the battle's and each side's, so that their order does not matter."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from rules.ccn.board.scenario_text.faults import Required, ScenarioFault
from rules.ccn.board.scenario_text.lines import Line
from rules.ccn.board.scenario_text.problems import WHOLE_FILE, Problems
from rules.ccn.board.scenario_text.vocabulary import KEYS, Heading, Key, SideKeyword, UnitName
from rules.refusals import Malformed

T = TypeVar("T")


@dataclass
class Part:
    """The lines about one side, or about the battle as a whole."""

    problems: Problems
    begins: int = WHOLE_FILE
    entries: list[tuple[Key, Line]] = field(default_factory=list)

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
    for line in lines:
        with problems.at(line.number):
            key = KEYS.read(line.key)
            if isinstance(key, Heading):
                current = sides.setdefault(key.side, Part(problems, line.number))
                if line.value:
                    current.entries.append((SideKeyword.NAME, line))
            elif not isinstance(key, SideKeyword | UnitName):
                battle.entries.append((key, line))
            elif current:
                current.entries.append((key, line))
            else:
                raise Malformed(ScenarioFault.OUTSIDE_A_SIDE)
    return battle, sides
