"""Reads a typed line such as `all move; guns fire; 1/44 2/44 form`."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import field
from itertools import takewhile
from operator import eq
from typing import Generic, TypeVar

from rapidfuzz import fuzz

from rules.names import fold
from rules.orders.faults import OrdersFault
from rules.orders.model.roster import Arm, Roster
from rules.orders.names import WORD, Doubt, Key, Names, key_of, nearest
from rules.refusals import Malformed
from rules.value import Value

T = TypeVar("T")
_ALIKE = 65


class Selection(Value, stored_as="orders.Selection"):
    """Some units, by whether each was named itself or came with a group."""

    named: list[int] = field(default_factory=list)
    grouped: list[int] = field(default_factory=list)
    """Units that come with their body or their arm."""
    is_the_rest: bool = False
    """Whether it is "all without one": those that were given no marker, alone or in a group."""

    @classmethod
    def of(cls, roster: Roster, places: Collection[int], units: Collection[int]) -> "Selection":
        chosen = set(places)
        within = {unit for place in chosen for unit in roster.units(place)} - chosen
        return cls(
            [unit for unit in units if unit in chosen], [unit for unit in units if unit in within]
        )

    @property
    def units(self) -> list[int]:
        return list(dict.fromkeys(self.named + self.grouped))


def with_bodies(roster: Roster, units: Collection[int]) -> list[int]:
    """These units and the bodies that they are in, in the roster's order."""
    wanted = {*units, *(body for unit in units for body in roster.above(unit))}
    return [place for place in roster.under() if place in wanted]


class LineReader(Generic[T]):
    def __init__(
        self,
        roster: Roster,
        units: Collection[int],
        verbs: Mapping[str, T],
        arms: Mapping[str, Collection[Arm]],
    ) -> None:
        self._roster, self._units = roster, units
        self._names = Names(roster, with_bodies(roster, units))
        self._verbs = {key_of(word): verb for word, verb in verbs.items()}
        self._arms = {key_of(word): each for word, each in arms.items()}
        self._known = {*self._names.index, *self._verbs, *self._arms}
        self._longest = max(map(len, self._known))
        self._meanings: dict[str, object] = {**verbs, **arms}

    def read(self, line: str) -> list[tuple[Selection, T]]:
        """Read each entry's units and verb. Raises `Doubt` at the first unclear name."""
        return [entry for part in re.finditer(r"[^;\n]+", line) for entry in self._entries(part)]

    def _entries(self, part: re.Match[str]) -> Iterator[tuple[Selection, T]]:
        """Read the entries between two semicolons. A verb comes before its units or after them."""
        waiting: list[Selection] = []
        leading: list[T] = []
        for key, typed, start in self._phrases(part):
            if key in self._names.index or key not in self._verbs:
                waiting.append(self._select(key, typed, start))
            elif leading:
                raise Malformed(OrdersFault.UNFINISHED_ENTRY, typed=part[0].strip())
            elif waiting:
                yield _joined(waiting), self._verbs[key]
                waiting = []
            else:
                leading.append(self._verbs[key])
        if leading and waiting:
            yield _joined(waiting), leading[0]
        elif leading or waiting:
            raise Malformed(OrdersFault.UNFINISHED_ENTRY, typed=part[0].strip())

    def _select(self, key: Key, typed: str, start: int) -> Selection:
        if key in self._names.index:
            return Selection.of(self._roster, [self._names.find(typed, start)], self._units)
        arms = self._arms[key]
        return Selection([], [unit for unit in self._units if self._roster[unit].arm in arms])

    def _phrases(self, part: re.Match[str]) -> Iterator[tuple[Key, str, int]]:
        line = part.string
        words = [word for word in WORD.finditer(line, *part.span()) if key_of(word[0])]
        keys, at = [key_of(word[0])[0] for word in words], 0
        while at < len(words):
            length = self._match(keys, at)
            end = at + length if length else self._end_of_unknown(keys, at)
            start = words[at].start()
            typed = line[start : words[end - 1].end()]
            if not length:
                raise Doubt(typed, self._near(typed), start)
            yield tuple(keys[at:end]), typed, start
            at = end

    def _near(self, typed: str) -> Iterator[str]:
        """Suggest names and words like what was typed, with only one word for each meaning."""
        offered: list[object] = []
        # A short word is part of many a long one, and so must be like the whole of what was typed.
        words = (word for word in self._meanings if fuzz.ratio(fold(typed), fold(word)) >= _ALIKE)
        for word in nearest(typed, [*self._names.labels.values(), *words]):
            if (meaning := self._meanings.get(word, (word,))) not in offered:
                offered.append(meaning)
                yield word

    def _end_of_unknown(self, keys: list[str], at: int) -> int:
        """Find where an unknown phrase ends.

        It takes in all that begins like a name, or `battery` in `2nd battery` would mean all the
        guns.
        """
        begun = max(
            (len(list(takewhile(bool, map(eq, name, keys[at:])))) for name in self._names.index),
            default=0,
        )
        rest = range(at + max(begun, 1), len(keys))
        return next((end for end in rest if self._match(keys, end)), len(keys))

    def _match(self, keys: list[str], at: int) -> int:
        lengths = range(min(self._longest, len(keys) - at), 0, -1)
        return next((n for n in lengths if tuple(keys[at : at + n]) in self._known), 0)


def _joined(selections: list[Selection]) -> Selection:
    return Selection(
        [unit for each in selections for unit in each.named],
        [unit for each in selections for unit in each.grouped],
    )
