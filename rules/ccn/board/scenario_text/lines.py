"""Splits a scenario into lines, and undoes the curly quotes and odd spaces that editors add."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

_BREAK = re.compile(r"\r*\n|[\r\u2028\u2029]")
_FENCE = re.compile(r"^\s*```\w*\s*$|```")
_COMMENT = re.compile(r"^\s*#.*|#(?!\d).*")  # A title may be “Battle #2”.
_PLAIN = str.maketrans("\u2018\u2019\u201c\u201d\u2010\u2013\u2014", "''\"\"---")


class Line(NamedTuple):
    number: int
    key: str
    value: str
    """What follows the first colon."""


def read_lines(text: str) -> Iterator[Line]:
    """Yield each line as a key and a value, skipping blank lines, comments and code fences."""
    for number, raw in enumerate(_BREAK.split(text), start=1):
        if said := _COMMENT.sub("", _FENCE.sub("", _tidy(raw))).strip():
            key, _colon, value = said.partition(":")
            yield Line(number, key.strip(), value.strip())


def _tidy(line: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFKC", line).translate(_PLAIN).split())
    return "".join(filter(str.isprintable, spaced))
