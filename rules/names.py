"""Recognising names as people type them."""

import re
import unicodedata
from collections.abc import Mapping
from enum import Enum, auto
from typing import TypeVar

from rapidfuzz import fuzz, process

from rules.refusals import Malformed

T = TypeVar("T")

_CLOSE_ENOUGH = 70
_FEW = 15


class NameFault(Enum):
    MISSPELT = auto()
    UNKNOWN = auto()


def fold(text: str) -> str:
    """Drop what does not tell two names apart: case, accents and punctuation."""
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+", "".join(letters).casefold()))


def recognise(typed: str, names: Mapping[str, T]) -> T:
    """Return what `typed` names. A near miss is refused with a suggestion, never guessed."""
    folded = {fold(name): meant for name, meant in names.items()}
    wanted = fold(typed)
    if wanted in folded:
        return folded[wanted]
    near = process.extractOne(wanted, list(folded), scorer=fuzz.ratio, score_cutoff=_CLOSE_ENOUGH)
    if near:
        raise Malformed(NameFault.MISSPELT, typed=typed, suggestion=folded[near[0]])
    raise Malformed(
        NameFault.UNKNOWN, typed=typed, known=tuple(dict.fromkeys(names.values()))[:_FEW]
    )
