"""Reads a typed line such as `all move; guns fire; 1/44 2/44 form`."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import field, replace
from itertools import takewhile
from operator import eq
from typing import ClassVar, Generic, TypeVar

from rapidfuzz import fuzz

from rules.names import fold
from rules.orders.faults import OrdersFault
from rules.orders.model.roster import Arm, Roster
from rules.orders.names import EXCEPT, WORD, Doubt, Key, Names, key_of, nearest
from rules.refusals import Malformed
from rules.value import Value

T = TypeVar("T")
_ALIKE = 65
_AFTER_EXCEPT = {"for", "the", "le", "la", "les"}


class Selection(Value, stored_as="orders.Selection"):
    """Some units, by whether each was named itself or came with a group."""

    named: list[int] = field(default_factory=list)
    grouped: list[int] = field(default_factory=list)
    """Units that come with their body or their arm."""
    is_the_rest: bool = False
    """Whether it is "all without one": those that were given no marker, alone or in a group."""
    bodies: list[int] = field(default_factory=list)
    """The bodies that were named, for news of their generals."""

    @classmethod
    def of(cls, roster: Roster, places: Collection[int], units: Collection[int]) -> "Selection":
        chosen = set(places)
        within = {unit for place in chosen for unit in roster.units(place)} - chosen
        return cls(
            [unit for unit in units if unit in chosen],
            [unit for unit in units if unit in within],
            bodies=sorted(place for place in chosen if not roster[place].arm),
        )

    @property
    def units(self) -> list[int]:
        return list(dict.fromkeys(self.named + self.grouped))

    def without(self, others: "Selection") -> "Selection":
        left_out = {*others.units, *others.bodies}
        named, grouped, bodies = (
            [place for place in places if place not in left_out]
            for places in (self.named, self.grouped, self.bodies)
        )
        return replace(self, named=named, grouped=grouped, bodies=bodies)


def with_bodies(roster: Roster, units: Collection[int]) -> list[int]:
    """These units and the bodies that they are in, in the roster's order."""
    wanted = {*units, *(body for unit in units for body in roster.above(unit))}
    return [place for place in roster.under() if place in wanted]


class Part:
    """The words between two semicolons, each with its folded key."""

    def __init__(self, part: re.Match[str]) -> None:
        self.text, self._line = part[0].strip(), part.string
        self.words = [word for word in WORD.finditer(self._line, *part.span()) if key_of(word[0])]
        self.keys = [key_of(word[0])[0] for word in self.words]

    def __len__(self) -> int:
        return len(self.words)

    def typed(self, at: int, end: int) -> str:
        return self._line[self.words[at].start() : self.words[end - 1].end()]

    def gap_before(self, at: int) -> str:
        """The punctuation, or the “and”, between a word and the one before."""
        return self._line[self.words[at - 1].end() : self.words[at].start()].strip() if at else ""


class LineReader(Generic[T]):
    chains_verbs: ClassVar[bool] = False
    """Whether the same units may be followed by several verbs."""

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
        parts = map(Part, re.finditer(r"[^;\n]+", line))
        return [entry for part in parts for entry in self._entries(part)]

    def _entries(self, part: Part) -> list[tuple[Selection, T]]:
        """Read the entries between two semicolons. A verb comes before its units or after them."""
        entries: list[tuple[Selection, T]] = []
        waiting: list[Selection] = []
        leading: T | None = None
        at, unfinished = 0, Malformed(OrdersFault.UNFINISHED_ENTRY, typed=part.text)
        while at < len(part):
            if self._is_exception(part, at):
                left_out, at = self._excepted(part, at)
                if waiting:
                    waiting = [_joined(waiting).without(left_out)]
                elif entries and at == len(part):
                    last = entries[-1][0]  # Several verbs may share it.
                    entries = [(s.without(left_out) if s is last else s, v) for s, v in entries]
                else:
                    raise unfinished
                continue
            phrase, at = self._phrase(part, at)
            if isinstance(phrase, Selection):
                waiting.append(phrase)
                if leading is not None:
                    verb, end = self._completed(leading, part, at, after_verb=False)
                    if end > at:
                        entries.append((_joined(waiting), verb))
                        waiting, leading, at = [], None, end
                continue
            if leading is not None:
                if not (self.chains_verbs and entries):
                    raise unfinished
                entries.append((entries[-1][0], leading))
            if waiting:
                verb, at = self._completed(phrase, part, at, after_verb=True)
                entries.append((_joined(waiting), verb))
                waiting, leading = [], None
            else:
                leading = phrase
        if leading is not None and (waiting or (self.chains_verbs and entries)):
            entries.append((_joined(waiting) if waiting else entries[-1][0], leading))
        elif leading is not None or waiting:
            raise unfinished
        return entries

    def _is_exception(self, part: Part, at: int) -> bool:
        return part.keys[at] in (*EXCEPT, "but") and not self._match(part, at)

    def _excepted(self, part: Part, at: int) -> tuple[Selection, int]:
        """The units listed after an “except” at this word, and where they end."""
        found: list[Selection] = []
        at += 1
        while at < len(part):
            if part.keys[at] in _AFTER_EXCEPT and not self._match(part, at):
                at += 1
                continue
            phrase, end = self._phrase(part, at)
            if not isinstance(phrase, Selection):
                break
            found.append(phrase)
            at = end
        if not found:
            raise Malformed(OrdersFault.UNFINISHED_ENTRY, typed=part.text)
        return _joined(found), at

    def _completed(self, verb: T, part: Part, at: int, *, after_verb: bool) -> tuple[T, int]:
        """The verb with whatever words at this point belong to it, and where they end."""
        return verb, at

    def _phrase(self, part: Part, at: int) -> tuple[Selection | T, int]:
        """The units or the verb that begin at a word, and where they end."""
        key, start = self._match(part, at), part.words[at].start()
        end = at + len(key) if key else self._end_of_unknown(part, at)
        typed = part.typed(at, end)
        if not key:
            raise Doubt(typed, self._near(typed), start)
        if key in self._names.index:
            return Selection.of(self._roster, [self._names.find(typed, start)], self._units), end
        if key in self._verbs:
            return self._verbs[key], end
        arms = self._arms[key]
        return Selection([], [unit for unit in self._units if self._roster[unit].arm in arms]), end

    def _near(self, typed: str) -> Iterator[str]:
        """Suggest names and words like what was typed, with only one word for each meaning."""
        offered: list[object] = []
        # A short word is part of many a long one, and so must be like the whole of what was typed.
        words = (word for word in self._meanings if fuzz.ratio(fold(typed), fold(word)) >= _ALIKE)
        for word in nearest(typed, [*self._names.labels.values(), *words]):
            if (meaning := self._meanings.get(word, (word,))) not in offered:
                offered.append(meaning)
                yield word

    def _end_of_unknown(self, part: Part, at: int) -> int:
        """Find where an unknown phrase ends.

        It takes in all that begins like a name, or `battery` in `2nd battery` would mean all the
        guns.
        """
        keys = part.keys
        begun = max(
            (len(list(takewhile(bool, map(eq, name, keys[at:])))) for name in self._names.index),
            default=0,
        )
        rest = range(at + max(begun, 1), len(keys))
        ends = (end for end in rest if self._match(part, end) or self._is_exception(part, end))
        return next(ends, len(keys))

    def _match(self, part: Part, at: int) -> Key:
        """The longest known phrase that begins at a word. It is empty if there is none."""
        lengths = range(min(self._longest, len(part) - at), 0, -1)
        phrases = (tuple(part.keys[at : at + length]) for length in lengths)
        return next((phrase for phrase in phrases if phrase in self._known), ())


def _joined(selections: list[Selection]) -> Selection:
    return Selection(
        [unit for each in selections for unit in each.named],
        [unit for each in selections for unit in each.grouped],
        bodies=[body for each in selections for body in each.bodies],
    )
