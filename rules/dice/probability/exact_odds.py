"""The exact odds of notation. They use the same nodes as rolling does, so the two agree."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rules.dice.expression import (
    Brackets,
    Negative,
    Node,
    Number,
    Operation,
    Request,
    SumTest,
    Term,
)
from rules.dice.faces import BATTLE, Symbol
from rules.dice.probability.distribution import Distribution
from rules.dice.probability.effort import require_within_limits


class Odds(NamedTuple):
    """The odds of one roll. Each field is the distribution of that field of its `Result`."""

    total: Distribution | dict[Symbol, Distribution]
    """For battle dice, how many show each symbol, taken by itself."""
    tested_sum: Distribution | None = None


def odds(request: Request) -> list[Odds]:
    """Return the odds of each roll in a request. One that is too large is refused at once."""
    require_within_limits(request)
    return [each for times, node in request.parts for each in [_odds(node)] * times]


def _odds(node: Node) -> Odds:
    if isinstance(node, SumTest):
        tested = _distribution(node.inner)
        return Odds(tested.map(node.score), tested)
    if isinstance(node, Term) and node.die is BATTLE:
        return Odds({symbol: _showing(symbol).sum_of(node.number) for symbol in Symbol})
    return Odds(_distribution(node))


def _showing(symbol: Symbol) -> Distribution:
    return Distribution((int(face == symbol), 1) for face in BATTLE.faces)


def _distribution(node: Node) -> Distribution:
    match node:
        case Number():
            return Distribution([(node.value, 1)])
        case Term():
            return _pool(node)
        case Operation():
            return _distribution(node.left).combine(_distribution(node.right), node.join)
        case Negative():
            return _distribution(node.inner).map(lambda value: -value)
        case Brackets():
            return _distribution(node.inner)
        case SumTest():
            return _distribution(node.inner).map(node.score)


def _pool(term: Term) -> Distribution:
    die = Distribution(
        (value, ways * further)
        for face, ways in _first_face(term).items()
        for value, further in _endings(term, (face,))
    )
    if keep := term.keep:
        return die.sum_of_best(term.number, keep.number, term.score, highest=keep.highest)
    return die.map(term.score).sum_of(term.number)


def _first_face(term: Term) -> dict[int, int]:
    """The ways to each face that stands after any re-roll."""
    sides = Counter(term.die.faces)
    if term.reroll is None:
        return sides
    again, stands = sides[term.reroll], len(term.die.faces)
    return {
        face: ways * (again if face == term.reroll else again + stands)
        for face, ways in sides.items()
    }


def _endings(term: Term, faces: tuple[int, ...]) -> Iterator[tuple[int, int]]:
    """The values that a die with these faces so far may come to, and the ways to each."""
    if term.explodes_after(faces):
        for face in term.die.faces:
            yield from _endings(term, (*faces, face))
    else:
        # Throws not made count as if they were, so that long and short runs can be compared.
        yield sum(faces), len(term.die.faces) ** (term.most_throws - len(faces))
