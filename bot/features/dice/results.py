"""Showing what was rolled."""

from collections.abc import Iterator

from bot.features.dice.reading import is_plain, reading, warnings
from bot.i18n import _, ngettext
from bot.message import Note, attachment, labelled, name, numeral, plain, small
from bot.screens import Scene, reports
from rules.dice import Request, Result, parse
from rules.dice.expression import Node, Term, Thrown
from rules.dice.faces import Symbol
from rules.dice.requests import Rolled

ROOM_FOR_DICE = 600
_ROOM_FOR_REASON = 40
"""A longer reason has a line of its own."""


@reports
def _rolled(event: Rolled, scene: Scene) -> Note:
    named, request = event.named, parse(event.named.notation)
    # One open roll needs no number: the check code that follows it gives that.
    is_lone = len(event.throws) == 1 and not event.hidden
    dice, reason = plain(named.notation), plain(named.reason)
    if is_lone and 0 < len(reason) <= _ROOM_FOR_REASON:
        dice, reason = f"{dice} ({reason})", ""
    blocks, whole = [], []
    for throw in event.throws:
        number = roll_number(throw.number, event.hidden)
        heading = _("🎲 **{who}** rolls {dice}", who=scene.who(throw.by), dice=dice)
        heading = heading if is_lone else f"{heading} ({number})"
        lines = list(result_lines(request, throw.results))
        shown = _shortened(lines, ROOM_FOR_DICE)
        blocks += [heading, *shown] if shown[1:] else [labelled(heading, shown[0])]
        if shown != lines:
            whole += [f"{named.notation} · {number}", *lines]
    read = "" if is_plain(request) else _("Read as {reading}.", reading=reading(request))
    asked = event.asked_by and _("Asked for by {who}.", who=scene.who(event.asked_by))
    return Note(
        reason and f"> {reason}",
        *blocks,
        *warnings(request),
        attachment("dice.md", "\n\n".join(whole)) if whole else None,
        small(" ".join(filter(None, [read, asked]))),
    )


def roll_number(number: int, hidden: bool) -> str:
    return _("hidden roll {n}", n=number) if hidden else _("roll {n}", n=number)


def result_lines(request: Request, results: list[Result]) -> Iterator[str]:
    """Yield a line for each roll. Its total comes first, so that shortening never loses it."""
    for node, result in zip(request.rolls, results, strict=True):
        symbols = isinstance(result.total, dict)
        terms = (", ".join(_die(die, symbols) for die in dice) for dice in result.dice)
        total, dice = _total(node, result), " | ".join(terms)
        yield f"**{total}**" if dice == total else f"**{total}** ← {dice}"


def _total(node: Node, result: Result) -> str:
    total = result.total
    if isinstance(total, dict):
        return ", ".join(f"{total[s.letter]} × {name(s)}" for s in Symbol if total[s.letter])
    if result.tested_sum is not None:
        tested = numeral(result.tested_sum)
        return _("Passed with {sum}", sum=tested) if total else _("Failed with {sum}", sum=tested)
    if isinstance(node, Term) and node.hits:
        return ngettext("{n} hit", "{n} hits", total)
    return numeral(total)


def _die(die: Thrown, symbols: bool) -> str:
    text = name(Symbol(die.faces[0])) if symbols else "+".join(map(numeral, die.faces))
    text = f"__{text}__" if die.hit else text if die.kept else f"~~{text}~~"
    return text if die.rerolled_from is None else f"{numeral(die.rerolled_from)}↻{text}"


def _shortened(lines: list[str], room: int) -> list[str]:
    shown: list[str] = []
    for line in lines:
        if len(line) > room:
            total, arrow, dice = line.partition(" ← ")
            return [*shown, f"{total}{arrow}{dice[:room].rpartition(', ')[0]} …"]
        shown.append(line)
        room -= len(line)
    return shown


def brief(notation: str, results: list[Result]) -> str:
    return "; ".join(_shortened(list(result_lines(parse(notation), results)), 120))
