"""Reads a scenario's file, and puts whatever is wrong with it into words."""

from typing import NamedTuple

from bot.decoding import Decoded, decode
from bot.errors import Refused
from bot.features.ccn.words import with_troops_named
from bot.i18n import _
from bot.message import explain, shorten
from rules.ccn.board.scenario import Scenario
from rules.ccn.board.scenario_text.problems import WHOLE_FILE
from rules.ccn.board.scenario_text.reader import parse_scenario
from rules.refusals import Refusal

MAX_BYTES = 32_000
_LONGEST_QUOTE = 40


class Problem(NamedTuple):
    line: int
    text: str
    """Translated, and not escaped: it may quote the file."""


class Reading(NamedTuple):
    scenario: Scenario | None
    """None if there is any problem."""
    problems: tuple[Problem, ...]
    guessed_encoding: str | None
    """The encoding of a file that is not Unicode."""


def read_scenario(data: bytes) -> Reading:
    try:
        text, guessed_encoding = text_of(data)
    except Refused as refused:
        return Reading(None, (Problem(WHOLE_FILE, refused.text),), None)
    return read_text(text)._replace(guessed_encoding=guessed_encoding)


def read_text(text: str) -> Reading:
    scenario, found = parse_scenario(text)
    problems = dict.fromkeys(Problem(line, _worded(refusal)) for line, refusal in found)
    return Reading(scenario, tuple(problems), None)


def text_of(data: bytes) -> Decoded:
    """The file's text. Refuses a file that is too large, empty or not plain text."""
    if len(data) > MAX_BYTES:
        raise Refused(_("A scenario file can be at most {size} kB.", size=MAX_BYTES // 1000))
    refusal = _(
        "The file is not plain text in UTF-8, UTF-16 or Windows-1252. Save it as .txt, in UTF-8."
    )
    decoded = decode(data, refusal=refusal)
    if not decoded.text.strip():
        raise Refused(_("The file is empty."))
    return decoded


def _worded(refusal: Refusal) -> str:
    """Explain a refusal, quoting only the start of a long piece of the file."""
    typed = shorten(str(refusal.facts.get("typed", "")), _LONGEST_QUOTE)
    shortened = Refusal(refusal.reason, **refusal.facts | {"typed": typed})
    return explain(with_troops_named(shortened), escape=str)
