"""Sorts the lines of a file by what they speak of, so that their order does not matter."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from bot.errors import Refused
from bot.features.ccn.board.scenarios.lines import Line
from bot.features.ccn.board.scenarios.problems import WHOLE_FILE, Problems
from bot.features.ccn.board.scenarios.vocabulary import KEYS, Heading, Key, SideKeyword, UnitName
from bot.i18n import _

T = TypeVar("T")


@dataclass
class Section:
    """The lines about one side, or about the battle as a whole."""

    problems: Problems
    begins: int = WHOLE_FILE
    entries: list[tuple[Key, Line]] = field(default_factory=list)

    def lines(self, wanted: Key) -> list[Line]:
        return [line for key, line in self.entries if key == wanted]

    def setting(self, key: Key, read: Callable[[str], T], example: str = "") -> T | None:
        """None if it is wrong or left out. One that has an example may not be left out."""
        lines, value = self.lines(key), None
        if example and not lines:
            self.problems.add(self.begins, _("Add a line such as “{line}”.", line=example))
        for line in lines[1:]:
            self.problems.add(line.number, _("Line {n} gives this already.", n=lines[0].number))
        for line in lines:
            with self.problems.at(line.number):
                value = read(line.value)
        return value


def outline(lines: Iterable[Line], problems: Problems) -> tuple[Section, dict[int, Section]]:
    """The battle's section, and those of the sides that have a heading."""
    battle, current = Section(problems), None
    sides: dict[int, Section] = {}
    hint = _("A line names a setting, terrain or unit before a colon, as in “forest: C3 D4”.")
    for line in lines:
        with problems.at(line.number):
            key = KEYS.read(line.key, hint)
            if isinstance(key, Heading):
                current = sides.setdefault(key.side, Section(problems, line.number))
                if line.value:
                    current.entries.append((SideKeyword.NAME, line))
            elif not isinstance(key, SideKeyword | UnitName):
                battle.entries.append((key, line))
            elif current:
                current.entries.append((key, line))
            else:
                raise Refused(_("This belongs to a side. Put it below “south” or “north”."))
    return battle, sides
