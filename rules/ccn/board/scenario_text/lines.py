"""Splits a scenario into lines, and undoes the curly quotes and odd spaces that editors add."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

_BREAK = re.compile(r"\r*\n|[\r\u2028\u2029]")
_FENCE = re.compile(r"^\s*```\w*\s*$|```")
_COMMENT = re.compile(r"^([^:#]*)#.*|#(?!\d).*")
_PLAIN = str.maketrans("\u2018\u2019\u201c\u201d\u2010\u2013\u2014", "''\"\"---")


class Line(NamedTuple):
    number: int
    key: str
    value: str
    """What follows the first colon. It keeps a `#` before a digit, as in “Battle #2”."""
    has_colon: bool = True

    def uncommented(self) -> "Line":
        """The line as it is read when its value is not a name, and any `#` begins a comment."""
        return self._replace(value=without_comment(self.value))


def without_comment(value: str) -> str:
    return value.partition("#")[0].strip()


def read_lines(text: str) -> Iterator[Line]:
    """Yield each line as a key and a value, skipping blank lines, comments and code fences."""
    for number, raw in enumerate(_BREAK.split(text), start=1):
        if said := _COMMENT.sub(r"\1", _FENCE.sub("", _tidy(raw))).strip():
            key, colon, value = said.partition(":")
            yield Line(number, key.strip(), value.strip(), bool(colon))


def _tidy(line: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFKC", line).translate(_PLAIN).split())
    return "".join(filter(str.isprintable, spaced))
