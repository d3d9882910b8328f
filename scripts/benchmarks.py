"""What scripts/bench runs. Each figure is our time over another's in the same run."""

import json
import random
import sys
import timeit
from collections.abc import Callable

import d20

from rules.dice import notation

NOTATIONS = ("3d6+2", "4d6kh3", "10d6")


def ratio(ours: Callable[[], object], theirs: Callable[[], object]) -> float:
    """The best of seven turns each, taken alternately so that a busy moment hits both."""
    turns = [[timeit.timeit(each, number=500) for each in (ours, theirs)] for _ in range(7)]
    return min(turn[0] for turn in turns) / min(turn[1] for turn in turns)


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


if __name__ == "__main__":
    figures = {
        "dice_vs_d20": round(dice_vs_d20(cached=True), 2),
        "dice_vs_d20_uncached": round(dice_vs_d20(cached=False), 2),
    }
    lines = (f"{key:24}{figure}" for key, figure in figures.items())
    print(json.dumps(figures) if "--json" in sys.argv else "\n".join(lines))
