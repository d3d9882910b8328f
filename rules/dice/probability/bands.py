"""Gathering a distribution's values into few enough rows for a phone."""

from bisect import bisect_left, bisect_right
from itertools import accumulate, groupby
from math import ceil, gcd

from rules.dice.probability.distribution import Distribution

MAX_BANDS = 22
RARE = 1000
"""A tail that comes up less than once in so many rolls may share one band."""


def bands(distribution: Distribution) -> list[list[int]]:
    """Every possible value, lowest first: one to a band if they fit, or else in equal ranges."""
    values = list(distribution.ways)
    if len(values) <= MAX_BANDS:
        return [[value] for value in values]
    so_far = list(accumulate(distribution.ways.values()))
    rare = distribution.all_ways // RARE
    start = bisect_right(so_far, rare)
    stop = bisect_left(so_far, distribution.all_ways - rare) + 1
    if start + len(values) - stop < len(values) / MAX_BANDS:  # Such short tails would save no row.
        return _ranges(values, MAX_BANDS - 2)
    middle = _ranges(values[start:stop], MAX_BANDS - 2)
    return [band for band in (values[:start], *middle, values[stop:]) if band]


def _ranges(values: list[int], most: int) -> list[list[int]]:
    if len(values) <= most:
        return [[value] for value in values]
    # In whole strides, or the even totals of d100*2 would fall unevenly among the ranges.
    stride = gcd(*(value - values[0] for value in values))
    width = stride * ceil((values[-1] - values[0] + stride) / stride / most)
    return [list(band) for _, band in groupby(values, lambda value: (value - values[0]) // width)]
