"""The problems and notes found while reading an order of battle."""

from dataclasses import dataclass, field

from rules.orders.model.roster import Roster

_QUOTED = 60


@dataclass(frozen=True, order=True)
class Problem:
    row: int
    text: str
    """Translated, and not escaped."""


@dataclass(frozen=True)
class Reading:
    roster: Roster
    problems: tuple[Problem, ...]
    """Rows that were not understood. While there are any, the roster is only a preview."""
    notes: tuple[Problem, ...]
    guessed_encoding: str | None
    """The encoding of a text file that is not Unicode."""


@dataclass
class Report:
    guessed_encoding: str | None = None
    problems: set[Problem] = field(default_factory=set)
    notes: set[Problem] = field(default_factory=set)

    def problem(self, row: int, text: str) -> None:
        self.problems.add(Problem(row, text))

    def note(self, row: int, text: str) -> None:
        self.notes.add(Problem(row, text))

    def about(self, roster: Roster) -> Reading:
        problems, notes = tuple(sorted(self.problems)), tuple(sorted(self.notes))
        return Reading(roster, problems, notes, self.guessed_encoding)


def brief(cell: str) -> str:
    """Shorten a cell so that a message can quote it."""
    return cell if len(cell) <= _QUOTED else f"{cell[: _QUOTED - 1]}…"
