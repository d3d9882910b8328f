"""Recognising names as people type them."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from enum import Enum, auto
from typing import TypeVar

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from rules.refusals import Malformed

T = TypeVar("T")

_CLOSE_ENOUGH = 70
_FEW = 15
_SHORT_WORD, _LONG_WORD = 3, 8


class NameFault(Enum):
    MISSPELT = auto()
    UNKNOWN = auto()
    AMBIGUOUS = auto()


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
    near = process.extract(wanted, list(folded), scorer=fuzz.ratio, score_cutoff=_CLOSE_ENOUGH)
    for name, _score, _index in near:
        if _could_be_a_slip(wanted, name):
            raise Malformed(NameFault.MISSPELT, typed=typed, suggestion=folded[name])
    raise Malformed(
        NameFault.UNKNOWN, typed=typed, known=tuple(dict.fromkeys(names.values()))[:_FEW]
    )


def _could_be_a_slip(typed: str, name: str) -> bool:
    """Whether the words that differ are alike too, which “Left” and “Light” are not."""
    numbers = [re.findall(r"\d+", each) for each in (typed, name)]
    if all(numbers) and numbers[0] != numbers[1]:
        return False
    shared = set(typed.split()) & set(name.split())
    ours, theirs = ([w for w in each.split() if w not in shared] for each in (typed, name))
    return not (ours and theirs) or fuzz.ratio(" ".join(ours), " ".join(theirs)) >= _CLOSE_ENOUGH


def respellings(typed: str, known: Collection[str]) -> list[str]:
    """The known words nearest to a mistyped one: a letter away, or two if it is long."""
    slips = (len(typed) >= _SHORT_WORD) + (len(typed) >= _LONG_WORD)
    near = process.extract(typed, known, scorer=OSA.distance, score_cutoff=slips)
    return [word for word, distance, _index in near if distance == near[0][1]]


def holding(typed: str, names: Mapping[str, T]) -> list[T]:
    """What is meant by each name that has every word typed. Small words alone name nothing."""
    words = set(fold(typed).split())
    if all(len(word) <= _SHORT_WORD for word in words):
        return []
    return list(dict.fromkeys(m for name, m in names.items() if words <= set(fold(name).split())))
