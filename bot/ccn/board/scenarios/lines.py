"""The lines of a file, without what an editor, a phone or a chat has added."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from bot.errors import Refused
from bot.i18n import _
from bot.sheets.encoding import decode

_BREAK = re.compile(r"\r*\n|[\r\u2028\u2029]")
_FENCE = re.compile(r"^\s*```\w*\s*$|```")
_COMMENT = re.compile(r"^\s*#.*|#(?!\d).*")  # A title may be “Battle #2”.
_PLAIN = str.maketrans("\u2018\u2019\u201c\u201d\u2010\u2013\u2014", "''\"\"---")


class Line(NamedTuple):
    number: int
    key: str
    value: str
    """What follows the first colon."""


def read_lines(data: bytes) -> Iterator[Line]:
    """Those that say something."""
    for number, raw in enumerate(_BREAK.split(_text(data)), start=1):
        if said := _COMMENT.sub("", _FENCE.sub("", _tidy(raw))).strip():
            key, _colon, value = said.partition(":")
            yield Line(number, key.strip(), value.strip())


def _text(data: bytes) -> str:
    not_text = Refused(_("This is not a plain text file. Save it as .txt."))
    try:
        text = decode(data)
    except Refused:
        raise not_text from None  # Its own advice is for spreadsheets.
    if "\0" in text or text.startswith(("{\\rtf", "%PDF")):
        raise not_text
    if not text.strip():
        raise Refused(_("The file is empty."))
    return text


def _tidy(line: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFKC", line).translate(_PLAIN).split())
    return "".join(filter(str.isprintable, spaced))
