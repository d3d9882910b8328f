"""The problems and notes found while reading an order of battle. `bot/` words them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, auto

from rules.refusals import Malformed

_QUOTED = 60


class Fault(Enum):
    """Why a row is not understood or, for the first five, why the whole sheet is refused."""

    EMPTY = auto()
    NO_HEADER = auto()
    NO_NAME_COLUMN = auto()
    NO_ARM_COLUMN = auto()
    NO_UNITS = auto()
    UNKNOWN_ARM = auto()
    UNKNOWN_FORMATION = auto()
    UNKNOWN_LEVEL = auto()
    BAD_RATING = auto()
    NO_ARM = auto()
    NO_NAME = auto()
    LONG_NAME = auto()
    ERROR_FOR_NAME = auto()
    DATE_FOR_NAME = auto()
    SECOND_ARMY = auto()
    SECOND_COMMANDER = auto()
    SECOND_RATING = auto()
    AMBIGUOUS_PARENT = auto()
    PARENT_IS_UNIT = auto()
    UNKNOWN_PARENT = auto()
    UNDER_ITSELF = auto()
    TOO_DEEP = auto()


class Aside(Enum):
    """A choice that the reader made, which the user may want to check. It stops no import."""

    OTHER_SHEETS = auto()
    NAMED_BY_OTHER_COLUMN = auto()
    EXTRA_COLUMNS = auto()
    UNKNOWN_COLUMN = auto()
    SKIPPED_HEADER = auto()
    SKIPPED_TOTAL = auto()
    SKIPPED_NO_UNIT = auto()
    SKIPPED_EMPTY_BODY = auto()
    BLANK_IS_AS_ABOVE = auto()
    BLANK_IS_NONE = auto()
    OUTSIDE_BODY = auto()
    TWIN_BODIES = auto()
    TWIN_UNITS = auto()
    NOT_A_UNIT = auto()
    PLAIN_LIST = auto()
    READ_AS_GENERAL = auto()
    DATE_RESTORED = auto()
    HEADER_GUESSED = auto()
    NO_HEADER_ROW = auto()
    ZERO_IS_NONE = auto()
    ARM_FROM_SIZE = auto()
    ARM_AS_TOLD = auto()
    SKIPPED_AS_TOLD = auto()
    ONE_UNIT = auto()
    READ_AS_HEADING = auto()
    ENDS_BRIGADE = auto()
    EMPTY_BODY = auto()
    READ_AS_OFFICER = auto()


@dataclass(frozen=True)
class Remark:
    """Something to tell the user about one row."""

    row: int
    reason: Enum
    facts: frozenset[tuple[str, object]]


@dataclass
class Report:
    """Collects the remarks on a sheet. While it has a problem, the roster is only a preview."""

    problems: set[Remark] = field(default_factory=set)
    notes: set[Remark] = field(default_factory=set)
    _noted: set[object] = field(default_factory=set)

    def problem(self, row: int, reason: Enum, /, **facts: object) -> None:
        self.problems.add(Remark(row, reason, frozenset(facts.items())))

    def note(self, row: int, reason: Aside, /, **facts: object) -> None:
        self.notes.add(Remark(row, reason, frozenset(facts.items())))

    def note_once(self, row: int, reason: Aside, /, **facts: object) -> None:
        """Note what holds for many rows, at the first of them."""
        if (key := (reason, frozenset(facts.items()))) not in self._noted:
            self._noted.add(key)
            self.note(row, reason, **facts)

    @contextmanager
    def catching(self, row: int) -> Iterator[None]:
        """Record a refusal raised inside as a problem of this row, and go on."""
        try:
            yield
        except Malformed as refusal:
            self.problem(row, refusal.reason, **refusal.facts)


def brief(cell: str) -> str:
    """Shorten a cell so that a message can quote it."""
    return cell if len(cell) <= _QUOTED else f"{cell[: _QUOTED - 1]}…"
