"""How far the faces that came up are from those expected."""

import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Iterable

from rules.dice.chain import Link
from rules.dice.faces import Die, showing
from rules.dice.notation import parse
from rules.scripted import listed_dice
from rules.value import Value

MOST_BARS = 20
BARS_FOR_BIG_DICE = 10
LEAST_EXPECTED = 5  # Below it, the chi-squared test is not to be trusted.


class Bar(Value):
    lowest: int
    highest: int
    seen: int
    expected: float


class Tally(Value):
    die: Die
    bars: tuple[Bar, ...]

    @classmethod
    def of(cls, die: Die, seen: Counter[int]) -> "Tally":
        faces = die.faces
        if len(faces) <= MOST_BARS:
            groups = [(face, face, faces.count(face)) for face in dict.fromkeys(faces)]
        else:
            cuts = [len(faces) * n // BARS_FOR_BIG_DICE for n in range(BARS_FOR_BIG_DICE + 1)]
            groups = [(faces[a], faces[b - 1], b - a) for a, b in itertools.pairwise(cuts)]
        bars = (
            Bar(
                low,
                high,
                sum(n for face, n in seen.items() if low <= face <= high),
                seen.total() * sides / len(faces),
            )
            for low, high, sides in groups
        )
        return cls(die, tuple(bars))

    @property
    def dice(self) -> int:
        return sum(bar.seen for bar in self.bars)

    @property
    def dice_needed(self) -> int:
        rarest = min(bar.expected for bar in self.bars) / self.dice
        return math.ceil(round(LEAST_EXPECTED / rarest, 6))

    @property
    def chance(self) -> float:
        """The chance that fair dice would be at least this uneven."""
        statistic = sum((bar.seen - bar.expected) ** 2 / bar.expected for bar in self.bars)
        return chi_squared_tail(statistic, len(self.bars) - 1)


def tallies(links: Iterable[Link]) -> list[Tally]:
    """Tally the faces of each kind of die, the most rolled first."""
    seen: dict[Die, Counter[int]] = defaultdict(Counter)
    for link in links:
        if link.faces:
            _count(link, seen)
    return sorted((Tally.of(*each) for each in seen.items()), key=lambda tally: -tally.dice)


def _count(link: Link, seen: dict[Die, Counter[int]]) -> None:
    show = showing(listed_dice(link.faces))

    def counted(die: Die) -> int:
        face = show(die)
        seen[die][face] += 1
        return face

    parse(link.dice).results(counted)


def chi_squared_tail(statistic: float, freedom: int) -> float:
    """Return the chance of a statistic this large, adding two degrees of freedom at a time."""
    if freedom == 0 or statistic == 0:
        return 1.0
    half = statistic / 2
    tail = math.erfc(math.sqrt(half)) if freedom % 2 else 0.0
    for step in range(freedom % 2, freedom, 2):
        tail += math.exp(step / 2 * math.log(half) - half - math.lgamma(step / 2 + 1))
    return min(tail, 1.0)
