"""Reading the umpire's lists of pairs and of points, with every problem at once."""

import re
from collections.abc import Callable
from typing import TypeVar

from bot.errors import Refused
from bot.features.campaign.words import MONTHS
from bot.features.empires.sheets import cells
from bot.i18n import _
from bot.message import explain, name, plain, shorten, understand, within
from rules.campaign.amounts import read_number
from rules.campaign.books.state import MAJORS, month_of
from rules.empires.nations import Nation
from rules.refusals import Refusal

K = TypeVar("K")
V = TypeVar("V")
Pair = tuple[Nation, Nation]

_BETWEEN = re.compile(r"\s*[-–—/&+]\s*|\s+")
_JOINING_WORDS = {"and", "et", "v", "vs"}


class TypedLists:
    """Reads lists whose items are parted by lines, commas or semicolons."""

    def __init__(self) -> None:
        self.problems: list[str] = []

    def read(self, typed: str, item: Callable[[str], tuple[K, V]]) -> dict[K, V]:
        found: dict[K, V] = {}
        for text in filter(None, map(str.strip, re.split(r"[\n,;]", typed))):
            try:
                key, value = item(text)
                if found.setdefault(key, value) != value:
                    raise Refused(_("An earlier row gives another total."))
            except Refusal as refusal:
                cell, problem = plain(shorten(text, 40)), explain(refusal)
                self.problems.append(_("“{cell}”: {problem}", cell=cell, problem=problem))
        return found

    def require_sound(self) -> None:
        if self.problems:
            raise Refused(within(self.problems, 1500))


def pair(text: str) -> tuple[Pair, None]:
    """Read “Britain-France”. A name may itself have two words, so each split is tried."""
    words = [word for word in _BETWEEN.split(text) if word.casefold() not in _JOINING_WORDS]
    refusal: Refusal = Refused(_("Name two nations, such as Britain-France."))
    for cut in range(1, min(len(words), 4)):
        try:
            one, other = sorted(_nation(" ".join(part)) for part in (words[:cut], words[cut:]))
        except Refusal as unknown:
            refusal = unknown if len(words) == 2 else refusal
            continue
        if one is not other and {one, other} & set(MAJORS):
            return (one, other), None
        raise Refused(_("Name a major power and one other nation."))
    raise refusal


def dated_pair(text: str) -> tuple[Pair, int]:
    """Read “Austria-France July 1807”."""
    found = re.fullmatch(r"(.+?):? (\w+) (1[789]\d\d)", " ".join(text.split()))
    if not found:
        raise Refused(_("Name two nations and a month, such as Austria-France July 1807."))
    month = MONTHS.index(understand(found[2], {each: each for each in MONTHS})) + 1
    return pair(found[1])[0], month_of(int(found[3]), month)


def total(text: str, *, negative: bool = True) -> tuple[Nation, int]:
    """Read “Britain 12”."""
    found = re.fullmatch(r"(\D+?)[ :]*([-−–+]? ?\d.*)", text)
    if not found:
        raise Refused(_("Name a power and a number, such as Britain 12."))
    power = _nation(found[1])
    if power not in MAJORS:
        raise Refused(_("{nation} is not a major power.", nation=name(power)))
    return power, read_number(found[2], negative=negative)


def _nation(text: str) -> Nation:
    return Nation(cells.nation(text))
