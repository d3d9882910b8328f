"""Parsing and rolling, against the d20 library."""

import random

import d20

from rules.dice import notation
from scripts.benchmarks.timing import ratio

NOTATIONS = ("3d6+2", "4d6kh3", "10d6")


def dice_vs_d20(*, cached: bool) -> float:
    """The worst of the three notations. Both parsers keep a cache, so it is measured both ways."""
    roller = d20.Roller()

    def ours(text: str) -> object:
        if not cached:
            notation._parse.cache_clear()
        return notation.parse(text).cast(lambda sides: random.randrange(sides) + 1)[0].total

    def theirs(text: str) -> object:
        if not cached:
            roller._parse_cache.clear()
        return roller.roll(text).total

    return max(ratio(lambda t=text: ours(t), lambda t=text: theirs(t)) for text in NOTATIONS)


def measure() -> dict[str, float]:
    return {
        "dice_vs_d20": dice_vs_d20(cached=True),
        "dice_vs_d20_uncached": dice_vs_d20(cached=False),
    }
