"""Parsed notation, and rolling it. Tuples, because they are quicker to build than dataclasses."""

import operator
from collections.abc import Callable, Sequence
from typing import NamedTuple

from rules.dice.faces import BATTLE, D66, Die, Show, Symbol, plain_die, showing
from rules.dice.pool import Draw

MAX_EXPLOSIONS = 20

_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
    "<=": operator.le,
    "<": operator.lt,
}
_D6 = plain_die(6)


class Thrown(NamedTuple):
    """One die of a result."""

    faces: tuple[int, ...]
    """What it showed: more than one face if it exploded."""
    rerolled_from: int | None = None
    kept: bool = True
    hit: bool = False


Working = list[list[Thrown]]


class Target(NamedTuple):
    comparison: str
    number: int

    def met_by(self, value: int) -> bool:
        return bool(_OPERATIONS[self.comparison](value, self.number))

    @property
    def spelt(self) -> str:
        return f"{self.comparison}{self.number}"

    @property
    def spelt_as_count(self) -> str:
        """The suffix that counts the dice which meet it, if any die can."""
        return f"t{self.spelt.removeprefix('>=')}"


class Keep(NamedTuple):
    highest: bool
    number: int


class Number(NamedTuple):
    value: int

    def roll(self, show: Show, working: Working) -> int:
        return self.value


class Term(NamedTuple):
    number: int
    die: Die
    reroll: int | None = None
    explodes: bool = False
    keep: Keep | None = None
    hits: Target | None = None

    def roll(self, show: Show, working: Working) -> int:
        dice = [Thrown((self._one(show),)) for _ in range(self.number)]
        if self.reroll is not None:
            again = (self.reroll,)
            dice = [Thrown((show(self.die),), self.reroll) if d.faces == again else d for d in dice]
        if self.explodes:
            dice = [self._exploded(die, show) for die in dice]
        values = [sum(die.faces) for die in dice]
        counted = list(range(self.number))
        if self.keep:
            counted.sort(key=values.__getitem__, reverse=self.keep.highest)
            for dropped in counted[self.keep.number :]:
                dice[dropped] = dice[dropped]._replace(kept=False)
            del counted[self.keep.number :]
        working.append(dice)
        if self.hits is None:
            return sum(values[index] for index in counted)
        hits = [index for index in counted if self.hits.met_by(values[index])]
        for index in hits:
            dice[index] = dice[index]._replace(hit=True)
        return len(hits)

    @property
    def most_throws(self) -> int:
        """How many faces one die can add up."""
        return 1 + MAX_EXPLOSIONS if self.explodes else 1

    def explodes_after(self, faces: Sequence[int]) -> bool:
        return faces[-1] == self.die.faces[-1] and len(faces) < self.most_throws

    def score(self, value: int) -> int:
        """What a kept die adds to the total."""
        return int(self.hits.met_by(value)) if self.hits else value

    def _one(self, show: Show) -> int:
        return 10 * show(_D6) + show(_D6) if self.die is D66 else show(self.die)

    def _exploded(self, die: Thrown, show: Show) -> Thrown:
        faces = list(die.faces)
        while self.explodes_after(faces):
            faces.append(show(self.die))
        return die._replace(faces=tuple(faces))


class Operation(NamedTuple):
    left: "Node"
    sign: str
    right: "Node"

    def roll(self, show: Show, working: Working) -> int:
        return self.join(self.left.roll(show, working), self.right.roll(show, working))

    @property
    def join(self) -> Callable[[int, int], int]:
        return _OPERATIONS[self.sign]


class Negative(NamedTuple):
    inner: "Node"

    def roll(self, show: Show, working: Working) -> int:
        return -self.inner.roll(show, working)


class Brackets(NamedTuple):
    inner: "Node"

    def roll(self, show: Show, working: Working) -> int:
        return self.inner.roll(show, working)


class SumTest(NamedTuple):
    inner: "Node"
    target: Target

    def roll(self, show: Show, working: Working) -> int:
        return self.score(self.inner.roll(show, working))

    def score(self, total: int) -> int:
        return int(self.target.met_by(total))


Node = Number | Term | Operation | Negative | Brackets | SumTest


class Result(NamedTuple):
    """One roll of a request."""

    total: int | dict[str, int]
    """For battle dice, how many of each of I, C, A, F and S."""
    dice: Working
    """The dice of each term, in the order rolled."""
    tested_sum: int | None = None


class Request(NamedTuple):
    """One or more rolls, each made so many times."""

    text: str
    parts: tuple[tuple[int, Node], ...]

    @property
    def rolls(self) -> list[Node]:
        """The node of each roll, repeated as often as it is rolled."""
        return [node for times, node in self.parts for _ in range(times)]

    @property
    def explodes(self) -> bool:
        return any(_explodes(node) for _, node in self.parts)

    def cast(self, draw: Draw) -> list[Result]:
        """Roll, with a function from a die's number of sides to a side, counted from 1."""
        return self.results(showing(draw))

    def results(self, show: Show) -> list[Result]:
        return [_result(node, show) for times, node in self.parts for _ in range(times)]


def _explodes(node: Node) -> bool:
    match node:
        case Number():
            return False
        case Term():
            return node.explodes
        case Operation():
            return _explodes(node.left) or _explodes(node.right)
        case _:
            return _explodes(node.inner)


def _result(node: Node, show: Show) -> Result:
    working: Working = []
    if isinstance(node, SumTest):
        total = node.inner.roll(show, working)
        return Result(node.score(total), working, total)
    total = node.roll(show, working)
    if isinstance(node, Term) and node.die is BATTLE:
        shown = [die.faces[0] for die in working[0]]
        return Result({symbol.letter: shown.count(symbol) for symbol in Symbol}, working)
    return Result(total, working)
