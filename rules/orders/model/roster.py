"""An order of battle: who is in an army, and under whom."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import field
from enum import StrEnum, auto
from functools import cached_property

from rules.value import Value

ARMY = 0
"""The place of the army itself, at the top of every roster."""
MAX_NAME = 60
RATINGS = range(6)


class Arm(StrEnum):
    INFANTRY = auto()
    LIGHT_INFANTRY = auto()
    CAVALRY = auto()
    LIGHT_CAVALRY = auto()
    ARTILLERY = auto()
    HORSE_ARTILLERY = auto()
    ENGINEERS = auto()


FOOT = frozenset({Arm.INFANTRY, Arm.LIGHT_INFANTRY})
HORSE = frozenset({Arm.CAVALRY, Arm.LIGHT_CAVALRY})
GUNS = frozenset({Arm.ARTILLERY, Arm.HORSE_ARTILLERY})


class Formation(StrEnum):
    LINE = auto()
    COLUMN = auto()
    SQUARE = auto()
    SKIRMISH = auto()
    DEPLOYED = auto()
    LIMBERED = auto()


class Level(StrEnum):
    ARMY = auto()
    CORPS = auto()
    DIVISION = auto()
    BRIGADE = auto()
    REGIMENT = auto()


class Member(Value, stored_as="orders.Member"):
    """A unit, which has an arm; or a body of them, which has a level."""

    name: str
    parent: int | None
    """The place of the body that it belongs to."""
    level: Level | None = None
    arm: Arm | None = None
    formation: Formation | None = None
    commander: str = ""
    rating: int | None = None
    extra: dict[str, str] = field(default_factory=dict)
    """The user's own columns, kept to be exported again."""
    gone: bool = False
    """Whether a later import dropped it. It keeps its place, which old dispatches refer to."""

    @property
    def is_general(self) -> bool:
        return self.level not in (None, Level.REGIMENT)


class Roster(Value, stored_as="orders.Roster"):
    """An army's members. A member's place is its index here, which never changes."""

    members: tuple[Member, ...] = (Member("", None, Level.ARMY),)
    columns: tuple[str, ...] = ()
    """The headings of the extra columns, in order."""

    def __getitem__(self, place: int) -> Member:
        return self.members[place]

    @cached_property
    def _children(self) -> dict[int | None, list[int]]:
        children = defaultdict(list)
        for place, member in enumerate(self.members):
            if not member.gone:
                children[member.parent].append(place)
        return dict(children)

    def under(self, place: int = ARMY) -> Iterator[int]:
        """This member and all below it, each body before its parts."""
        yield place
        for child in self._children.get(place, ()):
            yield from self.under(child)

    def units(self, place: int = ARMY) -> list[int]:
        return [each for each in self.under(place) if self[each].arm]

    def above(self, place: int) -> Iterator[int]:
        """The bodies that a member is in, nearest first."""
        parent = self[place].parent
        while parent is not None:
            yield parent
            parent = self[parent].parent

    def generals_above(self, place: int) -> list[int]:
        return [each for each in self.above(place) if self[each].is_general]
