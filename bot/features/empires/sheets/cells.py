"""Readers of one cell. Each gives the spelling that the rules expect, or refuses."""

import re
from collections.abc import Callable
from decimal import Decimal
from enum import StrEnum

from bot.errors import Refused
from bot.features.empires.words import tenths
from bot.i18n import _
from bot.message import lexicon, numeral
from rules.empires.charts import spelt_tenths
from rules.empires.nations import Nation, read_nation
from rules.names import fold, recognise

Reader = Callable[[str], str]

TABLE_PREFIX = "T"
"""Written before a table's name, so that no spreadsheet takes 4-1 for a date."""

_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012–—−", "-"))
# Exactly three decimals are refused, since 1,000 may be a thousand.
_NUMBER = re.compile(r"[+-]?([0-9]{1,9}|[0-9]{0,9}[.,]([0-9]{1,2}|[0-9]{4,9}))([Ee][+-]0[0-9])?")
_TABLE = re.compile(rf"{TABLE_PREFIX}? ?([1-9]) ?[-/] ?([1-9])", re.IGNORECASE)
_TRUTHS = {
    "yes": ("yes", "y", "true", "1", "x", "oui", "vrai", "ja", "wahr"),
    "no": ("no", "n", "false", "0", "", "-", "non", "faux", "nein", "falsch"),
}


def _number(cell: str) -> Decimal | None:
    cell = cell.translate(_DASHES)
    return Decimal(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None


def whole(allowed: range, unit: str = "") -> Reader:
    def read(cell: str) -> str:
        number = _number(cell.removesuffix(unit).rstrip())
        if number is None or number % 1 or int(number) not in allowed:
            low, high = numeral(allowed[0]), numeral(allowed[-1])
            raise Refused(_("Give a whole number from {low} to {high}.", low=low, high=high))
        return str(int(number))

    return read


def morale(allowed: range) -> Reader:
    def read(cell: str) -> str:
        number = _number(cell)
        if number is None or number * 10 % 1 or int(number * 10) not in allowed:
            low, high = tenths(allowed[0]), tenths(allowed[-1])
            raise Refused(_("Give a number from {low} to {high}, in tenths.", low=low, high=high))
        return spelt_tenths(int(number * 10))

    return read


def optional(read: Reader, blank: str = "") -> Reader:
    """Read an empty cell, a dash or 0 as `blank`."""
    return lambda cell: blank if not cell or _is_dash(cell) or cell == "0" else read(cell)


def dash_for_zero(read: Reader) -> Reader:
    return lambda cell: read("0" if _is_dash(cell) else cell)


def _is_dash(cell: str) -> bool:
    return set(cell.translate(_DASHES)) == {"-"}


def one_of(*words: str) -> Reader:
    return lambda cell: recognise(cell, {word: word for word in words})


def yes_or_no(cell: str) -> str:
    for truth, words in _TRUTHS.items():
        if cell.translate(_DASHES).casefold() in words:
            return truth
    raise Refused(_("Give yes or no."))


def member_of(kind: type[StrEnum], cell: str, read: Reader | None = None) -> str:
    """Read a member by its displayed name in any language, or else by `read` or by its value."""
    displayed = {fold(name): member for member in kind for name in lexicon.spellings(member)}
    found = displayed.get(fold(cell))
    return str(found or (read(cell) if read else recognise(cell, {m.value: m for m in kind})))


def nation(cell: str) -> str:
    return member_of(Nation, cell, read_nation)


def table(cell: str) -> str:
    found = _TABLE.fullmatch(cell.translate(_DASHES))
    if not found:
        raise Refused(
            _("Name a table from T1-1 to T9-9. The T keeps it from being turned into a date.")
        )
    return f"{found[1]}-{found[2]}"
