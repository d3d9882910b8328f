"""Saying in words how notation was read."""

from collections.abc import Iterator

from bot.i18n import N_, _, ngettext
from bot.message import numeral, plain
from rules.dice import Request
from rules.dice.expression import Brackets, Negative, Node, Number, Operation, SumTest, Target, Term
from rules.dice.faces import AVERAGE, BATTLE, D66, FATE, Die
from rules.dice.foregone import foregone_tests

MOST_WARNINGS = 3

_OPERATIONS = {
    "+": N_("{left}, plus {right}"),
    "-": N_("{left}, minus {right}"),
    "*": N_("{left} times {right}"),
    "/": N_("{left} divided by {right}, rounded down"),
}
_TARGETS = {
    "=": N_("exactly {number}"),
    ">=": N_("{number} or more"),
    ">": N_("more than {number}"),
    "<=": N_("{number} or less"),
    "<": N_("less than {number}"),
}


def is_plain(request: Request) -> bool:
    """Whether it only adds and subtracts numbers and ordinary dice, and so needs no explaining."""
    return len(request.rolls) == 1 and _is_plain(request.rolls[0])


def _is_plain(node: Node) -> bool:
    match node:
        case Operation():
            return node.sign in "+-" and _is_plain(node.left) and _is_plain(node.right)
        case Term():
            has_suffix = node.reroll is not None or node.explodes or node.keep or node.hits
            return not has_suffix and node.die not in (AVERAGE, D66, FATE)
    return isinstance(node, Number)


def reading(request: Request) -> str:
    return _("; then ").join(
        read_roll(node)
        if times == 1
        else _("{times} rolls of {roll}", times=times, roll=read_roll(node))
        for times, node in request.parts
    )


def warnings(request: Request) -> Iterator[str]:
    """Warn of the first few tests that cannot fail or cannot pass."""
    found = {read_roll(each.test): each for each in foregone_tests(request)}
    for test, each in list(found.items())[:MOST_WARNINGS]:
        warning = (
            _("⚠️ This test cannot fail: {test}.", test=test)
            if each.passes
            else _("⚠️ This test cannot pass: {test}.", test=test)
        )
        hint = each.meant and _("You may have meant {dice}.", dice=plain(each.meant))
        yield f"{warning} {hint}" if hint else warning


def dice_named(number: int, die: Die) -> str:
    if die is AVERAGE:
        return ngettext("{n} average die", "{n} average dice", number)
    if die is FATE:
        return ngettext("{n} Fate die", "{n} Fate dice", number)
    if die is BATTLE:
        return ngettext("{n} battle die", "{n} battle dice", number)
    if die is D66:
        return ngettext(
            "{n} pair of tens and units dice", "{n} pairs of tens and units dice", number
        )
    return ngettext(
        "{n} die of {sides} sides", "{n} dice of {sides} sides", number, sides=len(die.faces)
    )


def read_roll(node: Node) -> str:
    match node:
        case Number():
            return str(node.value)
        case Term():
            return _term(node)
        case Operation():
            return _(_OPERATIONS[node.sign], left=read_roll(node.left), right=read_roll(node.right))
        case Negative():
            return _("minus {roll}", roll=read_roll(node.inner))
        case Brackets():
            return f"({read_roll(node.inner)})"
        case SumTest():
            return _(
                "{roll}, for a sum of {target}",
                roll=read_roll(node.inner),
                target=_target(node.target),
            )


def _term(term: Term) -> str:
    parts = [dice_named(term.number, term.die)]
    if term.reroll is not None:
        parts.append(_("re-rolling each {face} once", face=numeral(term.reroll)))
    if term.explodes:
        parts.append(_("adding another roll to each top face"))
    if keep := term.keep:
        parts.append(
            _("keeping the highest {n}", n=keep.number)
            if keep.highest
            else _("keeping the lowest {n}", n=keep.number)
        )
    if term.hits:
        parts.append(_("counting those that show {target}", target=_target(term.hits)))
    return ", ".join(parts)


def _target(target: Target) -> str:
    return _(_TARGETS[target.comparison], number=numeral(target.number))
