"""Comparing two pieces of work in one run."""

import timeit
from collections.abc import Callable


def ratio(
    ours: Callable[[], object], theirs: Callable[[], object], *, number: int = 500, turns: int = 7
) -> float:
    """The best turn of each, taken alternately so that a busy moment hits both."""
    times = [[timeit.timeit(each, number=number) for each in (ours, theirs)] for _ in range(turns)]
    return min(turn[0] for turn in times) / min(turn[1] for turn in times)
