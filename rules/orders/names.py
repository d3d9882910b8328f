"""Telling an army's members apart by what people type."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import dropwhile

from rapidfuzz import fuzz, process

from rules.names import fold
from rules.orders.faults import OrdersFault
from rules.orders.model.roster import ARMY, Level, Member, Roster
from rules.refusals import Malformed

Key = tuple[str, ...]

WORD = re.compile(r"[^\s,;]+")
EXCEPT = ("except", "excepting", "sauf", "excepte", "hormis")
"""The words that leave some units out of a group."""
_FILLERS = {"", "and", "et"}
_POSSESSIVE = re.compile(r"['’]s\b")
_LEVELS = frozenset(Level)
_TITLES = frozenset(
    key
    for words in (
        "general gen major maj lieutenant lt brigadier brig colonel col marshal sir lord",
        "marechal gal mal gdb gdd prince duke duc count comte baron",
    )
    for key in words.split()
)
_MOST_CANDIDATES = 5
_LONGEST_LABEL = 95


class Doubt(Malformed):
    """Refuses a name that fits several members or none, with candidates to offer the player."""

    def __init__(self, typed: str, candidates: Iterable[str], start: int = 0) -> None:
        super().__init__(OrdersFault.DOUBTFUL_NAME, typed=typed)
        self.candidates = tuple(candidates)[:_MOST_CANDIDATES]
        self.span = start, start + len(typed)


def key_of(text: str) -> Key:
    """Fold a name word by word, so that `1/2` is not taken for the two units `1` and `2`."""
    return tuple(word for word in map(fold, WORD.findall(text)) if word not in _FILLERS)


def labels(roster: Roster) -> dict[int, str]:
    """A distinct label for each member: its name, and its parent's too if the name is repeated.

    An army with no name has an empty label.
    """
    found = {place: member.name.replace(";", ",") for place, member in enumerate(roster.members)}
    present = [place for place in roster.under() if place != ARMY or roster[ARMY].name]

    def repeated() -> list[int]:
        keys = {place: key_of(found[place]) for place in present}
        counts = Counter(keys.values())
        return [place for place, key in keys.items() if counts[key] > 1 or not key]

    for place in repeated():
        parent = roster[roster[place].parent or ARMY].name.replace(";", ",")
        # With no parent to name, the bare name would pick this one out of its namesakes.
        suffix = f"({parent})" if key_of(parent) else f"#{place}"
        found[place] = f"{found[place]} {suffix}"[:_LONGEST_LABEL]
    while clashing := repeated():
        found |= {place: f"{found[place]} #{place}" for place in clashing}
    return found


class Names:
    """Finds a member by its label, its name, its commander or a short form of its name."""

    def __init__(self, roster: Roster, among: Iterable[int]) -> None:
        every = labels(roster)
        self.labels = {place: every[place] for place in among}
        aliases: dict[Key, list[int]] = defaultdict(list)
        for place in self.labels:
            member = roster[place]
            for alias in {key_of(member.name), *_short(member), key_of(member.commander)} - {()}:
                aliases[alias].append(place)
        surnames: dict[Key, list[int]] = defaultdict(list)
        for place in self.labels:
            surnames[_untitled(roster[place].commander)].append(place)
        self.index = {**surnames, **aliases} | {
            key_of(text): [place] for place, text in self.labels.items()
        }
        self.index.pop((), None)

    def find(self, typed: str, start: int = 0) -> int:
        places = self.index.get(key_of(typed), [])
        if len(places) == 1:
            return places[0]
        alike = [self.labels[place] for place in places]
        raise Doubt(typed, alike or nearest(typed, self.labels.values()), start)


def _untitled(commander: str) -> Key:
    """A commander's name without his rank, such as `Harcourt` for Major-General Harcourt."""
    return tuple(dropwhile(lambda word: _TITLES.issuperset(word.split()), key_of(commander)))


def _short(member: Member) -> Iterator[Key]:
    """A body's short names, such as `Pell` for Pell's Brigade. A bare number is never one."""
    for name in (member.name, _POSSESSIVE.sub("", member.name)) if member.level else ():
        yield key_of(name)
        words = tuple(word for word in key_of(name) if word not in _LEVELS)
        if len(words) != 1 or not words[0][0].isdigit():
            yield words


def nearest(typed: str, names: Iterable[str]) -> list[str]:
    folded: Mapping[str, str] = {name: fold(name) for name in names}
    found = process.extract(fold(typed), folded, scorer=fuzz.WRatio, score_cutoff=60)
    return [name for _folded, _score, name in found]
