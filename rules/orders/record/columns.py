"""Finds a unit's strength and morale among its army's own columns."""

import re
import unicodedata
from collections.abc import Sequence

from rules.names import fold
from rules.orders.model.roster import Member
from rules.orders.oob.vocabulary import LINKS, is_nothing
from rules.value import Value


def _stems(text: str) -> list[str]:
    return [word.removesuffix("s") for word in fold(text).split()]


# The earlier word wins. Figures come first, since they are what the table removes.
_STRENGTH = _stems(
    "figures figurines figs miniatures minis castings models bases stands socles plaquettes "
    "strength str sp effectif eff force men hommes size taille guns pièces canons"
)
_MORALE = _stems(
    "morale moral mor quality qualité qual class classe grade élan valeur rating experience "
    "training status statut level niveau"
)
_PADDING = {
    *_stems(" ".join(LINKS)),
    *_stems("no nb nbr nbre n number nombre count total points value in en at unit unité troop"),
    *_stems("troupe start starting initial initiale départ current actuel base"),
}
_BRACKETED = re.compile(r"[(\[].*", re.DOTALL)
_ONE_NUMBER = re.compile(r"\D*?(\d{1,3}(?:[ ,.']\d{3})|\d{1,6})(?:[.,]00?)?[^\d%]*")


class Cell(Value):
    heading: str
    text: str

    @property
    def number(self) -> int | None:
        """The one whole number in it, as in “24 figs” or “1,200”. “4x6” has none."""
        found = _ONE_NUMBER.fullmatch(unicodedata.normalize("NFKC", self.text))
        return int(re.sub(r"\D", "", found[1])) if found else None


def strength_of(member: Member) -> Cell | None:
    return _best(member, _STRENGTH)


def morale_of(member: Member) -> Cell | None:
    return _best(member, _MORALE)


def _best(member: Member, words: Sequence[str]) -> Cell | None:
    """Of a member's filled cells, the one whose heading has the earliest of these words."""
    ranks = {
        heading: min(words.index(word) for word in _stems(heading) if word in words)
        for heading, text in member.extra.items()
        if not is_nothing(text) and _is_made_of(heading, words)
    }
    heading = min(ranks, key=ranks.__getitem__, default=None)
    return None if heading is None else Cell(heading, member.extra[heading].strip())


def _is_made_of(heading: str, words: Sequence[str]) -> bool:
    """Whether a heading says nothing else, as “Figure maker” and “Base size” do."""
    stems = _stems(_BRACKETED.sub("", heading))
    is_measure = "base" in stems and not {"size", "taille"}.isdisjoint(stems)
    said = set(stems) - (_PADDING - set(words))
    return bool(said) and said <= set(words) and not is_measure
