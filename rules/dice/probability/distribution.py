"""Exact distributions of whole numbers. Ways are counted in integers, so nothing is rounded."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from math import comb


class Distribution:
    def __init__(self, outcomes: Iterable[tuple[int, int]]) -> None:
        """Build one from (value, ways) pairs, in which a value may recur."""
        summed: dict[int, int] = defaultdict(int)
        for value, ways in outcomes:
            summed[value] += ways
        self.ways = {value: summed[value] for value in sorted(summed) if summed[value]}
        """The number of ways to reach each possible value, lowest first."""
        self.all_ways = sum(self.ways.values())

    @property
    def mean(self) -> float:
        return sum(value * ways for value, ways in self.ways.items()) / self.all_ways

    def chances(self) -> dict[int, float]:
        return {value: ways / self.all_ways for value, ways in self.ways.items()}

    def ways_that(self, holds: Callable[[int], bool]) -> int:
        return sum(ways for value, ways in self.ways.items() if holds(value))

    def map(self, change: Callable[[int], int]) -> "Distribution":
        return Distribution((change(value), ways) for value, ways in self.ways.items())

    def combine(self, other: "Distribution", join: Callable[[int, int], int]) -> "Distribution":
        return Distribution(
            (join(left, right), left_ways * right_ways)
            for left, left_ways in self.ways.items()
            for right, right_ways in other.ways.items()
        )

    def sum_of(self, number: int) -> "Distribution":
        """Return the distribution of the sum of `number` such rolls.

        That is a power of a polynomial, which J. C. P. Miller's recurrence finds in one pass,
        where adding the dice one by one would take a pass for each.
        """
        if number == 1:
            return self
        (lowest, lowest_ways), *higher = self.ways.items()
        rises = [(value - lowest, ways) for value, ways in higher]
        sums = [lowest_ways**number]
        for above in range(1, number * (max(self.ways) - lowest) + 1):
            weighted = sum(
                ((number + 1) * rise - above) * ways * sums[above - rise]
                for rise, ways in rises
                if rise <= above
            )
            sums.append(weighted // (above * lowest_ways))
        return Distribution(enumerate(sums, number * lowest))

    def sum_of_best(
        self, number: int, kept: int, score: Callable[[int], int], *, highest: bool
    ) -> "Distribution":
        """Return the distribution of the summed scores of the best `kept` of `number` rolls.

        Values are dealt out best first, so a pool is settled as soon as `kept` dice have one.
        """
        # By how many dice have a value so far: the ways to each sum of their scores.
        pools: list[dict[int, int]] = [defaultdict(int) for _ in range(kept + 1)]
        pools[0][0] = 1
        worse = self.all_ways
        for value, ways in sorted(self.ways.items(), reverse=highest):
            worse -= ways
            points = score(value)
            for dealt in reversed(range(kept)):  # Fullest first: no pool is dealt a value twice.
                left, wanted = number - dealt, kept - dealt
                shares = [comb(left, n) * ways**n for n in range(wanted)]
                too_few = sum(share * worse ** (left - n) for n, share in enumerate(shares))
                shares.append((ways + worse) ** left - too_few)
                for total, total_ways in pools[dealt].items():
                    for n in range(1, wanted + 1):
                        pools[dealt + n][total + n * points] += total_ways * shares[n]
        return Distribution(pools[kept].items())
