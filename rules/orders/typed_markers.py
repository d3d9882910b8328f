"""Reads markers that say more, such as `Colborne form square; 1/44 fire at the guns`."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from rules.orders.markers import tidied
from rules.orders.model.post import NO_INTENT, Doing, Intent
from rules.orders.model.roster import Arm, Roster
from rules.orders.names import EXCEPT, Key, key_of
from rules.orders.typed_line import LineReader, Part
from rules.value import Value


class Marking(Value):
    """A marker and what it says, before it is placed on any unit."""

    marker: Doing
    intent: Intent = NO_INTENT


class MarkerReader(LineReader[Marking]):
    """Takes the words after a marker as its target or destination, up to the next entry.

    `links` are the words that surely begin one, such as “at”. Without one, words that could be a
    mistyped entry are asked about instead.
    """

    def __init__(
        self,
        roster: Roster,
        units: Collection[int],
        verbs: Mapping[str, Marking],
        arms: Mapping[str, Collection[Arm]],
        links: Collection[str],
    ) -> None:
        super().__init__(roster, units, verbs, arms)
        self._links = {key_of(word)[0] for word in links}

    def _completed(
        self, verb: Marking, part: Part, at: int, *, after_verb: bool
    ) -> tuple[Marking, int]:
        if verb == Marking(Doing.FORM):
            return verb, at  # An unknown word here is a misspelt formation.
        if at == len(part) or self._ends_target(part, at, is_first=True):
            return verb, at
        later = range(at + 1, len(part))
        end = next((each for each in later if self._ends_target(part, each)), len(part))
        is_linked = part.keys[at].split()[0] in self._links  # The key of “l'église” is two words.
        has_verb = any(self._is_verb(self._match(part, each)) for each in range(at, end))
        if not is_linked and (has_verb or _is_parted(part, at) or not after_verb):
            return verb, at
        return replace(verb, intent=replace(verb.intent, words=tidied(part.typed(at, end)))), end

    def _ends_target(self, part: Part, at: int, *, is_first: bool = False) -> bool:
        """Whether a word begins an exception or an entry. A target may be “the guns”."""
        if self._is_exception(part, at) and (is_first or part.keys[at] in EXCEPT):
            return True
        key = self._match(part, at)
        is_name = key in self._names.index
        is_parted, has_comma = _is_parted(part, at), "," in part.gap_before(at)
        if (key and has_comma) or (is_name and is_first):
            return True
        if (is_name or is_first or is_parted) and self._is_entry(part, at):
            return True
        if not has_comma or is_first:
            return False
        # A clause with a marker in it is an entry, even if its name is misspelt.
        commas = (each for each in range(at + 1, len(part)) if "," in part.gap_before(each))
        clause = range(at, next(commas, len(part)))
        return any(self._is_verb(self._match(part, each)) for each in clause)

    def _is_entry(self, part: Part, start: int) -> bool:
        """Whether some units and then a marker begin at a word."""
        at = start
        while (key := self._match(part, at)) and not self._is_verb(key):
            at += len(key)
        return at > start and bool(key)

    def _is_verb(self, key: Key) -> bool:
        return key in self._verbs and key not in self._names.index


def _is_parted(part: Part, at: int) -> bool:
    """Whether a comma or an “and” comes before a word."""
    gap = part.gap_before(at)
    return "," in gap or any(map(str.isalpha, gap))
