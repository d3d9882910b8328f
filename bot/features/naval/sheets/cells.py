"""Readers of one cell. Each gives the spelling that the rules expect, or refuses."""

import re
from collections.abc import Callable, Mapping
from decimal import Decimal

from bot.errors import Refused
from bot.features.naval.sheets.topics import spelt_tenths
from bot.features.naval.words import tenths
from bot.i18n import _
from bot.message import lexicon, numeral
from rules.empires.nations import Nation, read_nation
from rules.names import fold, recognise
from rules.naval import Chit
from rules.naval.admirals import DEFAULT, Trait

Reader = Callable[[str], str]

MAX_NAME = 30
MAX_RANKS = 6
TABLE_PREFIX = "T"
"""No spreadsheet takes T4-1 for a date."""

_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012–—−", "-"))
# Three decimals are left out: 1,000 may be a thousand.
_NUMBER = re.compile(r"[+-]?([0-9]{1,9}|[0-9]{0,9}[.,]([0-9]{1,2}|[0-9]{4,9}))([Ee][+-]0[0-9])?")
_TABLE = re.compile(rf"{TABLE_PREFIX}? ?([1-9]) ?[-/] ?([1-9])", re.IGNORECASE)
_RANK = re.compile(r"[0-5][0-5][A-Z]")
# Reports show a name unescaped, so it holds nothing that Discord would format.
_NAME = re.compile(r"[^\W\d_]([^\W_]|[ .'’-])*")
_TRUTHS = {
    "yes": ("yes", "y", "true", "1", "x", "oui", "vrai", "ja", "wahr"),
    "no": ("no", "n", "false", "0", "", "non", "faux", "nein", "falsch"),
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
    return lambda cell: read(cell) if cell else blank


def one_of(*words: str) -> Reader:
    return lambda cell: recognise(cell, {word: word for word in words})


def yes_or_no(cell: str) -> str:
    for truth, words in _TRUTHS.items():
        if cell.casefold() in words:
            return truth
    raise Refused(_("Give yes or no."))


def _displayed(kind: type[Nation] | type[Chit]) -> Mapping[str, str]:
    return {fold(name): member.value for member in kind for name in lexicon.spellings(member)}


def nation(cell: str) -> str:
    return _displayed(Nation).get(fold(cell)) or read_nation(cell).value


def chit(cell: str) -> str:
    return _displayed(Chit).get(fold(cell)) or recognise(cell, {c.value: c for c in Chit}).value


trait = one_of(*(each.value for each in Trait))


def table(cell: str) -> str:
    found = _TABLE.fullmatch(cell.translate(_DASHES))
    if not found:
        raise Refused(
            _("Name a table from T1-1 to T9-9. The T keeps it from being turned into a date.")
        )
    return f"{found[1]}-{found[2]}"


def ranks(cell: str) -> str:
    given = re.findall(r"[^\s,;/]+", cell.upper())
    if not 0 < len(given) <= MAX_RANKS or not all(map(_RANK.fullmatch, given)):
        raise Refused(
            _(
                "Give up to {limit} ranks such as 34D: strategy and tactics, each from 0 to 5, "
                "and a letter for seniority.",
                limit=MAX_RANKS,
            )
        )
    return " ".join(given)


def name(cell: str) -> str:
    cell = " ".join(cell.split())
    if len(cell) > MAX_NAME or not _NAME.fullmatch(cell):
        raise Refused(
            _(
                "Give a name of up to {limit} characters: a letter, then letters, digits, spaces, "
                "full stops, hyphens or apostrophes.",
                limit=MAX_NAME,
            )
        )
    return DEFAULT if fold(cell) == DEFAULT else cell
