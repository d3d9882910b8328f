"""What may follow a colon."""

import re

from bot.errors import Refused
from bot.features.ccn.board.scenarios.lines import Line
from bot.features.ccn.board.scenarios.problems import Problems
from bot.features.ccn.board.scenarios.vocabulary import quote
from bot.i18n import _
from rules.ccn.board.hexes import BY_LABEL, Hex
from rules.names import fold

_LOOSE = re.compile(r" (?=[+()])|(?<=[+(]) ")
_ITEM = re.compile(r"[^ ,;.]+")
_WITH_BLOCKS = re.compile(r"(.+)\(([0-9]{1,3})\)")
_NUMBER = re.compile(r"([0-9]{1,3})\.?")


def items(line: Line, problems: Problems) -> list[str]:
    """`C2 (3)` and `F5 + G5` are one item each."""
    found = _ITEM.findall(_LOOSE.sub("", line.value))
    if not found:
        problems.add(line.number, _("List the hexes after a colon, as in “forest: C3 D4”."))
    return found


def read_hex(typed: str) -> Hex:
    if typed.upper() not in BY_LABEL:
        raise Refused(
            _(
                "“{typed}” is not a hex. Odd rows run from A to M, and even rows from A to L, "
                "between A1 and M9.",
                typed=quote(typed),
            )
        )
    return BY_LABEL[typed.upper()]


def read_post(typed: str) -> tuple[Hex, int | None]:
    """A unit's hex, and its blocks if they are given."""
    match = _WITH_BLOCKS.fullmatch(typed)
    return (read_hex(match[1]), int(match[2])) if match else (read_hex(typed), None)


def read_number(typed: str, least: int, most: int) -> int:
    match = _NUMBER.fullmatch(typed)
    if not match or not least <= int(match[1]) <= most:
        raise Refused(_("Give a whole number from {least} to {most}.", least=least, most=most))
    return int(match[1])


def read_name(typed: str, longest: int) -> str:
    if not fold(typed) or len(typed) > longest:
        raise Refused(_("Give a name of 1 to {most} characters after the colon.", most=longest))
    return typed
