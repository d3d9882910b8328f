"""Reading dice notation. What is unclear is refused, never guessed; docs/dice.md has the table."""

from functools import lru_cache

from rules.dice.expression import (
    Brackets,
    Keep,
    Negative,
    Node,
    Number,
    Operation,
    Request,
    SumTest,
    Target,
    Term,
)
from rules.dice.faces import AVERAGE, BATTLE, D66, FATE, Die, plain_die
from rules.dice.faults import DiceFault
from rules.dice.tokens import END, Tokens
from rules.refusals import Illegal, Malformed

MAX_CHARACTERS = 200
MAX_DICE = 1000
MAX_SIDES = 1_000_000
MAX_DEPTH = 20

_NAMED_DICE = {"%": plain_die(100), "av": AVERAGE, "f": FATE}
_KEEPS = ("k", "kh", "kl", "dh", "dl")
_COMPARISONS = (">=", ">", "<=", "<", "=")
_ROLL_ENDS = (END, ";", ")")


def split_reason(typed: str) -> tuple[str, str]:
    notation, _, reason = typed.partition("#")
    return notation, reason.strip()


def parse(typed: str) -> Request:
    """Read a request, leaving out any `# reason`, or raise a `Refusal`. Rolls nothing."""
    notation = split_reason(typed)[0].rstrip()
    if len(notation) > MAX_CHARACTERS:
        raise Illegal(DiceFault.TOO_LONG, limit=MAX_CHARACTERS)
    return _parse(notation)


@lru_cache(maxsize=256)
def _parse(notation: str) -> Request:
    return _Parser(notation).request()


class _Parser:
    def __init__(self, notation: str) -> None:
        self.tokens = Tokens(notation)
        self.terms: list[Term] = []

    def request(self) -> Request:
        if self.tokens.peek() == END:
            raise Malformed(DiceFault.NO_DICE)
        parts: list[tuple[int, Node]] = []
        dice = 0
        while not parts or self.tokens.take(";"):
            times, node = self._repeated()
            dice += times * sum(term.number * (2 if term.die is D66 else 1) for term in self.terms)
            parts.append((times, node))
        if self.tokens.peek() != END:
            raise self.tokens.unexpected()
        if dice > MAX_DICE:
            raise Illegal(DiceFault.TOO_MANY_DICE, limit=MAX_DICE)
        return Request(" ".join(self.tokens.typed.split()), tuple(parts))

    def _repeated(self) -> tuple[int, Node]:
        tokens, times, self.terms = self.tokens, 1, []
        if tokens.is_number() and tokens.peek(1) == "x":
            times = _at_least_one(tokens.number())
            tokens.take("x")
        node = self._test(depth=0)
        if not self.terms:
            raise (
                Malformed(DiceFault.NO_DICE) if tokens.peek() in _ROLL_ENDS else tokens.unexpected()
            )
        if any(term.die is BATTLE for term in self.terms) and node != Term(
            self.terms[0].number, BATTLE
        ):
            raise Malformed(DiceFault.SYMBOLS_ALONE)
        return times, node

    def _test(self, depth: int) -> Node:
        """A sum, and the target after it if there is one."""
        tokens, start = self.tokens, self.tokens.position
        node, end = self._sum(depth), tokens.position
        if comparison := tokens.take(*_COMPARISONS):
            target, says_count = Target(comparison, tokens.signed_number()), comparison == "="
        elif tokens.take("t"):
            if tokens.peek() in _COMPARISONS:
                raise Malformed(DiceFault.NOTHING_TO_COUNT)
            target, says_count = Target(">=", tokens.signed_number()), True
        elif tokens.is_number() and tokens.peek(1) == "+":
            target, says_count = Target(">=", tokens.number()), True
            tokens.take("+")
        else:
            return node
        if tokens.peek() in ("+", "-", "*", "x", "/", "(", "d") or tokens.is_number():
            raise Malformed(DiceFault.AFTER_TARGET)
        if test := _against(node, target, says_count):
            return test
        # Each way out is the whole request as typed, with only this test spelt differently.
        typed = tokens.typed
        before, dice, after = typed[:start], typed[start:end].rstrip(), typed[tokens.position :]
        raise Malformed(
            DiceFault.SUM_OR_COUNT,
            sum=f"{before}({dice}){target.spelt}{after}",
            count=f"{before}{dice} {target.spelt_as_count}{after}",
        )

    def _sum(self, depth: int) -> Node:
        node = self._product(depth)
        while sign := self.tokens.take("+", "-"):
            node = Operation(node, sign, self._product(depth))
        return node

    def _product(self, depth: int) -> Node:
        tokens, node = self.tokens, self._signed(depth)
        # After a number, x could be the start of a repeat, as in 3x2d6.
        while sign := tokens.take("*", "/") or (
            not isinstance(_last_of(node), Number) and tokens.take("x")
        ):
            right = self._signed(depth)
            if sign == "/" and not (isinstance(right, Number) and right.value):
                raise Illegal(DiceFault.DIVISOR)
            node = Operation(node, "/" if sign == "/" else "*", right)
        return node

    def _signed(self, depth: int) -> Node:
        negative = self.tokens.take("+", "-") == "-"
        return Negative(self._atom(depth)) if negative else self._atom(depth)

    def _atom(self, depth: int) -> Node:
        tokens = self.tokens
        if tokens.take("("):
            if depth == MAX_DEPTH:
                raise Illegal(DiceFault.TOO_DEEP, limit=MAX_DEPTH)
            inner = self._test(depth + 1)
            if not tokens.take(")"):
                raise tokens.unexpected()
            return Brackets(inner)
        if tokens.peek(1 if tokens.is_number() else 0) not in ("d", "cc"):
            return Number(tokens.number())
        self.terms.append(self._suffixed(Term(_at_least_one(tokens.number(1)), self._die())))
        return self.terms[-1]

    def _die(self) -> Die:
        if self.tokens.take("d", "cc") == "cc":
            return BATTLE
        if named := self.tokens.take(*_NAMED_DICE):
            return _NAMED_DICE[named]
        sides = _at_least_one(self.tokens.number())
        if sides > MAX_SIDES:
            raise Illegal(DiceFault.TOO_MANY_SIDES, limit=MAX_SIDES)
        return D66 if sides == 66 else plain_die(sides)

    def _suffixed(self, term: Term) -> Term:
        tokens = self.tokens
        while suffix := tokens.take("r", "!", *_KEEPS) or (self._counts(term) and tokens.take("t")):
            if term.die is D66 and suffix in ("r", "!"):
                raise Malformed(DiceFault.D66_SUFFIX)
            if suffix == "r" and term.reroll is None:
                term = term._replace(reroll=_shown_by(term.die, tokens.signed_number()))
            elif suffix == "!" and not term.explodes:
                if len(term.die.faces) == 1:
                    raise Illegal(DiceFault.ENDLESS)
                term = term._replace(explodes=True)
            elif suffix in _KEEPS and term.keep is None:
                term = term._replace(keep=_keep(suffix, tokens.number(1), term.number))
            elif suffix == "t" and term.hits is None:
                comparison = tokens.take(*_COMPARISONS) or ">="
                term = term._replace(hits=Target(comparison, tokens.signed_number()))
            else:
                raise Malformed(DiceFault.SUFFIX_TWICE)
        return term

    def _counts(self, term: Term) -> bool:
        """Whether a `t` here would count this term's dice: a target beyond them is the sum's."""
        tokens = self.tokens
        return not tokens.is_number(1) or term.explodes or int(tokens.peek(1)) <= term.die.faces[-1]


def _last_of(node: Node) -> Node:
    """The number, dice or bracket with which some arithmetic ends."""
    while isinstance(node, Operation | Negative):
        node = node.right if isinstance(node, Operation) else node.inner
    return node


def _against(node: Node, target: Target, says_count: bool) -> Node | None:
    """Apply a target to the sum or to each die. None if it could be meant for either."""
    last = _last_of(node)
    if not isinstance(last, Term) or last.hits:
        return SumTest(node, target)
    beyond_the_die = target.number > last.die.faces[-1] and not (says_count and last.explodes)
    if beyond_the_die and target.comparison != "=":
        return SumTest(node, target)
    if last is not node and not says_count:
        return SumTest(node, target)
    two_dice = last.number == 2 and (last.keep is None or last.keep.number == 2)
    if last is not node or (two_dice and not says_count):
        return None
    return last._replace(hits=target)


def _keep(suffix: str, number: int, dice: int) -> Keep:
    dropping = suffix.startswith("d")
    kept = dice - number if dropping else number
    if number < 1 or not 1 <= kept <= dice:
        raise Illegal(DiceFault.CANNOT_KEEP, dice=dice)
    return Keep(highest=suffix in ("k", "kh", "dl"), number=kept)


def _shown_by(die: Die, face: int) -> int:
    if face not in die.faces:
        raise Illegal(DiceFault.NEVER_SHOWS, die=die.name, face=face)
    return face


def _at_least_one(number: int) -> int:
    if number < 1:
        raise Illegal(DiceFault.ZERO)
    return number
