"""Reads a line of the umpire's record, such as `1/44 -2 disordered; Hoghton killed`."""

import re
from collections.abc import Collection, Mapping

from rules.orders.model.roster import Arm, Formation, Roster
from rules.orders.names import Key, key_of
from rules.orders.succession import Fate
from rules.orders.typed_line import LineReader, Part, Selection
from rules.orders.umpiring import Turnout
from rules.value import Value

_SIGNS = {"+": -1, **dict.fromkeys("-−–—\u2011", 1)}
_COUNT = re.compile(r"([-−–—\u2011+]?)([1-9][0-9]{0,3})\.?")


class Losses(Value):
    count: int
    """Negative for a correction, which is typed as `+2`."""


News = Formation | Turnout | Fate | Losses


class NewsReader(LineReader[News]):
    """`loss_words` go before or after a bare number, as in `loses 2` and `2 casualties`."""

    chains_verbs = True

    def __init__(
        self,
        roster: Roster,
        verbs: Mapping[str, News],
        arms: Mapping[str, Collection[Arm]],
        loss_words: Collection[str],
    ) -> None:
        super().__init__(roster, roster.units(), verbs, arms)
        self._loss_words = {key_of(word)[0] for word in loss_words}

    def _entries(self, part: Part) -> list[tuple[Selection, News]]:
        for at, word in enumerate(part.words):
            if word[0][0] in _SIGNS and _COUNT.fullmatch(word[0]):
                part.keys[at] = word[0]  # Or `Hussars -2` would name the unit Hussars 2.
        return super()._entries(part)

    def _phrase(self, part: Part, at: int) -> tuple[Selection | News, int]:
        return self._losses(part, at) or super()._phrase(part, at)

    def _match(self, part: Part, at: int) -> Key:
        losses = self._losses(part, at)
        return tuple(part.keys[at : losses[1]]) if losses else super()._match(part, at)

    def _losses(self, part: Part, start: int) -> tuple[Losses, int] | None:
        """The casualties that begin at a word, and where they end."""
        at = start + self._is_loss_word(part, start)
        found = _COUNT.fullmatch(part.words[at][0]) if at < len(part) else None
        if not found:
            return None
        sign = _SIGNS.get(found[1] or part.gap_before(at))
        is_followed = self._is_loss_word(part, at + 1) and not part.gap_before(at + 1)
        if not (sign or at > start or is_followed):
            return None
        return Losses((sign or 1) * int(found[2])), at + 1 + is_followed

    def _is_loss_word(self, part: Part, at: int) -> bool:
        return at < len(part) and part.keys[at] in self._loss_words
