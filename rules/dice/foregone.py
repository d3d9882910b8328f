"""Finding the tests in a request that cannot fail or cannot pass, and what was probably meant."""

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
    Target,
    Term,
)


class Foregone(NamedTuple):
    """A test whose result no die can change."""

    test: Term | SumTest
    passes: bool
    meant: str | None
    """Notation for the other reading of the same dice, if that one is in doubt."""


def foregone_tests(request: Request) -> list[Foregone]:
    tests = (test for _, node in request.parts for test in _tests(node))
    return [
        Foregone(test, passes, _meant(test))
        for test in tests
        if (passes := _verdict(test)) is not None
    ]


def _tests(node: Node) -> Iterator[Term | SumTest]:
    if isinstance(node, SumTest) or (isinstance(node, Term) and node.hits):
        yield node
    if isinstance(node, Operation):
        yield from _tests(node.left)
        yield from _tests(node.right)
    elif isinstance(node, Negative | Brackets | SumTest):
        yield from _tests(node.inner)


def _verdict(test: Term | SumTest) -> bool | None:
    """Whether the sum, or each die, always passes or always fails. None if it may do either."""
    if isinstance(test, SumTest):
        return _verdict_within(test.target, *_range(test.inner))
    assert test.hits
    if test.hits.comparison == "=" and not _can_show(test, test.hits.number):
        return False
    return _verdict_within(test.hits, *_range_of_one(test))


def _verdict_within(target: Target, lowest: int, highest: int) -> bool | None:
    nearest = min(max(target.number, lowest), highest)
    results = {target.met_by(value) for value in (lowest, nearest, highest)}
    return results.pop() if len(results) == 1 else None


def _can_show(term: Term, value: int) -> bool:
    """Whether one die can come to a value. One that explodes stops on a top face only at last."""
    faces, last = term.die.faces, term.most_throws - 1
    return any(
        value - tops * faces[-1] in (faces if tops == last else faces[:-1])
        for tops in range(term.most_throws)
    )


def _range_of_one(term: Term) -> tuple[int, int]:
    return term.die.faces[0], term.die.faces[-1] * term.most_throws


def _range(node: Node) -> tuple[int, int]:
    match node:
        case Number():
            return node.value, node.value
        case Term():
            dice = node.keep.number if node.keep else node.number
            lowest, highest = _range_of_score(node) if node.hits else _range_of_one(node)
            return dice * lowest, dice * highest
        case Operation():
            lefts, rights = _range(node.left), _range(node.right)
            ends = [node.join(left, right) for left in lefts for right in rights]
            return min(ends), max(ends)
        case Negative():
            lowest, highest = _range(node.inner)
            return -highest, -lowest
        case Brackets():
            return _range(node.inner)
        case SumTest():
            return _range_of_score(node)


def _range_of_score(test: Term | SumTest) -> tuple[int, int]:
    passes = _verdict(test)
    return (0, 1) if passes is None else (int(passes), int(passes))


def _meant(test: Term | SumTest) -> str | None:
    """Read a count as a test of the sum, or a test of the sum as a count with each die modified."""
    if isinstance(test, Term):
        assert test.hits
        summed = SumTest(test._replace(hits=None), test.hits)
        return f"({_spelt(test)}){test.hits.spelt}" if _verdict(summed) is None else None
    dice, (comparison, number) = _bare(test.inner), test.target
    if isinstance(dice, Operation) and dice.sign in "+-" and isinstance(dice.right, Number):
        number -= dice.join(0, dice.right.value)
        dice = _bare(dice.left)
    if not isinstance(dice, Term) or dice.hits:
        return None
    each = Target(comparison, number)
    in_doubt = _verdict(dice._replace(hits=each)) is None
    return f"{_spelt(dice)} {each.spelt_as_count}" if in_doubt else None


def _bare(node: Node) -> Node:
    return _bare(node.inner) if isinstance(node, Brackets) else node


def _spelt(term: Term) -> str:
    """The notation for some dice, without their target."""
    reroll = "" if term.reroll is None else f"r{term.reroll}"
    keep = f"k{'h' if term.keep.highest else 'l'}{term.keep.number}" if term.keep else ""
    return f"{term.number}{term.die.name}{reroll}{'!' * term.explodes}{keep}"
