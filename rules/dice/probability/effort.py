"""What the odds of notation would cost, judged from its shape alone.

A step is one multiplication and addition of small counts, inside a loop. The weights are measured.
"""

from math import log2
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
from rules.dice.faults import DiceFault
from rules.refusals import Illegal

MAX_STEPS = 6_000_000
MAX_TOTAL = 1_000_000_000

_STEPS_TO_STORE = 4
_STEPS_TO_THROW = 12
_STEPS_TO_SHOW = 12
_BITS_A_STEP = 1500
_BIT_PAIRS_A_STEP = 100_000


class _Size(NamedTuple):
    """Bounds on a distribution, and on the work of finding it."""

    lowest: int
    highest: int
    values: int
    bits: float
    """The length, in bits, of its largest count of ways."""
    steps: float


def require_within_limits(request: Request) -> None:
    if steps_for(request) > MAX_STEPS:
        raise Illegal(DiceFault.ODDS_TOO_LONG, millions=MAX_STEPS // 1_000_000)


def steps_for(request: Request) -> float:
    steps = 0.0
    for times, node in request.parts:
        size = _size(node)
        shown = _size(node.inner) if isinstance(node, SumTest) else size
        steps += size.steps + times * shown.values * _STEPS_TO_SHOW * _product(size.bits)
    return steps


def _size(node: Node) -> _Size:
    match node:
        case Number():
            size = _Size(node.value, node.value, 1, 0, 0)
        case Term() if node.die is BATTLE:
            one = _added(_Size(0, 1, 2, log2(len(BATTLE.faces)), 0), node.number)
            size = one._replace(values=one.values * len(Symbol), steps=one.steps * len(Symbol))
        case Term():
            size = _pool(node)
        case Operation():
            size = _joined(node, _size(node.left), _size(node.right))
        case Negative():
            size = _size(node.inner)
            size = size._replace(lowest=-size.highest, highest=-size.lowest)
        case Brackets():
            return _size(node.inner)
        case SumTest():
            size = _stored(_size(node.inner))._replace(lowest=0, highest=1, values=2)
    if max(-size.lowest, size.highest) > MAX_TOTAL:
        raise Illegal(DiceFault.ODDS_TOO_HIGH, limit=MAX_TOTAL)
    return _stored(size)


def _stored(size: _Size) -> _Size:
    return size._replace(steps=size.steps + size.values * _STEPS_TO_STORE * _product(size.bits))


def _joined(node: Operation, left: _Size, right: _Size) -> _Size:
    ends = [
        node.join(a, b) for a in (left.lowest, left.highest) for b in (right.lowest, right.highest)
    ]
    pairs = left.values * right.values
    values = min(pairs, max(ends) - min(ends) + 1)
    steps = left.steps + right.steps + 1.5 * pairs * _product(left.bits, right.bits)
    return _Size(min(ends), max(ends), values, left.bits + right.bits, steps)


def _pool(term: Term) -> _Size:
    faces, throws = term.die.faces, term.most_throws
    values = len(faces) * throws
    bits = log2(len(faces)) * (throws + (term.reroll is not None))
    steps = values * (_STEPS_TO_THROW + throws)
    lowest, highest = (0, 1) if term.hits else (faces[0], faces[-1] * throws)
    die = _Size(lowest, highest, values, bits, steps)
    return _best(die, term.number, term.keep.number) if term.keep else _added(die, term.number)


def _added(die: _Size, number: int) -> _Size:
    if number == 1:
        return die
    span, bits = die.highest - die.lowest, number * die.bits
    values = number * span + 1
    steps = values * (span + 4) * _product(bits, die.bits)
    return _Size(number * die.lowest, number * die.highest, values, bits, die.steps + steps)


def _best(die: _Size, number: int, kept: int) -> _Size:
    span, bits = die.highest - die.lowest, number * die.bits
    shares = kept * (kept + 3) / 2 * (8 + _product(bits / 2, bits / 2))
    # On average, the values dealt so far cover half of the span.
    sums = span / 2 * (kept**3 - kept) / 6 * 2 * _product(bits, kept * die.bits / 4)
    steps = die.steps + die.values * (shares + sums)
    return _Size(kept * die.lowest, kept * die.highest, kept * span + 1, bits, steps)


def _product(bits: float, other_bits: float = 0) -> float:
    """The steps in multiplying two counts of these lengths, and adding the result to another."""
    return 1 + (bits + other_bits) / _BITS_A_STEP + bits * other_bits / _BIT_PAIRS_A_STEP
