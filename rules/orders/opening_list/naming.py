"""Finds whom a list means by a loose name, such as `the 57th` or `Colborne's guns`."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from rules.names import fold
from rules.orders.model.roster import ARMY, Arm, Roster
from rules.orders.names import Names, key_of, nearest
from rules.orders.opening_list import vocabulary as words

MOST_CANDIDATES = 5


class Troops(NamedTuple):
    """A member, or only those of its units that are of some arms."""

    place: int
    arms: Collection[Arm] | None = None


def _loose(text: str) -> tuple[str, ...]:
    every = words.ORDINAL.sub("", fold(text)).split()
    return tuple(words.SHORT_FORMS.get(w, w) for w in every if w not in words.SMALL_WORDS)


def _numbers(name: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(word for word in name if word.isdecimal())


class LooseNames:
    def __init__(self, roster: Roster, arms: Mapping[str, Collection[Arm]]) -> None:
        self.roster, self._exact = roster, Names(roster, roster.under())
        self.labels = self._exact.labels
        self._arms = {_loose(word): each for word, each in arms.items()}
        self._arms |= {_loose(word): frozenset(Arm) for word in words.THE_REST}
        self._aliases: dict[tuple[str, ...], list[int]] = {}
        for key, places in self._exact.index.items():
            self._aliases.setdefault(_loose(" ".join(key)), []).extend(places)
        self._aliases.pop((), None)

    def exactly(self, typed: str) -> list[Troops]:
        """All that have this whole name, give or take its small words and ordinals."""
        name = _loose(typed)
        if places := self._exact.index.get(key_of(typed)) or self._aliases.get(name):
            return [Troops(place) for place in dict.fromkeys(places)]
        for cut in range(len(name) + 1):
            for body, arm in ((name[:cut], name[cut:]), (name[cut:], name[:cut])):
                everyone = not body or set(self._arms.get(body, ())) == set(Arm)
                if arm in self._arms and (everyone or body in self._aliases):
                    bodies = [ARMY] if everyone else dict.fromkeys(self._aliases[body])
                    if found := [p for p in bodies if not self.roster[p].arm]:
                        return [Troops(place, self._arms[arm]) for place in found]
        return []

    def matches(self, typed: str, under: int = ARMY) -> list[Troops]:
        """All that a name fits. Of several, those `under` a heading are preferred."""
        found = self.exactly(typed) or self._partly(_loose(typed))
        within = [each for each in found if under in self.roster.above(each.place)]
        return within or found

    def _partly(self, name: tuple[str, ...]) -> list[Troops]:
        numbers = _numbers(name)
        wanted = set(name) - (words.AFTER_A_NUMBER if numbers else set())
        if not numbers and all(len(word) <= 2 for word in wanted):
            return []
        places = (
            place
            for alias, places in self._aliases.items()
            if wanted <= set(alias) and (not numbers or _numbers(alias)[-len(numbers) :] == numbers)
            for place in places
        )
        return [Troops(place) for place in dict.fromkeys(places)]

    def candidates(self, typed: str) -> list[int]:
        """Those to offer for a name that fits several members, or none."""
        by_name = {self.roster[place].commander: place for place in self.labels}
        by_name |= {label: place for place, label in self.labels.items()}
        places = [each.place for each in self.matches(typed)]
        places = places or [by_name[name] for name in nearest(typed, filter(None, by_name))]
        return list(dict.fromkeys(places))[:MOST_CANDIDATES]
