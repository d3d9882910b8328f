"""Where text comes in: a file's bytes are decoded, and all text is cleaned."""

import re
from typing import Any, NamedTuple, TypeVar, cast

from charset_normalizer import from_bytes

from bot.errors import Refused

# Left to choose among all encodings, the library garbles most short Windows-1252 files.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_FORMATTED_DOCUMENTS = ("%PDF", "{\\rtf")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")

T = TypeVar("T")


class Decoded(NamedTuple):
    text: str
    guessed_encoding: str | None
    """The encoding's name if it is not Unicode. Accents may then be wrong, so previews name it."""


def decode(data: bytes, *, refusal: str) -> Decoded:
    """Read plain text in UTF-8, UTF-16 or Windows-1252. Refuse anything else with `refusal`."""
    match = from_bytes(data, cp_isolation=_ENCODINGS).best()
    if match is None or not _is_plain_text(text := str(match)):
        raise Refused(refusal)
    return Decoded(cleaned(text), "Windows-1252" if match.encoding == "cp1252" else None)


def encode(text: str) -> bytes:
    """Make a file of text, with a byte-order mark so that `decode` has nothing to guess."""
    return text.encode("utf-8-sig")


def cleaned(data: T) -> T:
    """Text, or JSON with text in it, less the NULs and lone surrogates that cannot be stored."""
    result: Any = data
    if isinstance(data, str):
        result = _UNSTORABLE.sub("", data)
    elif isinstance(data, list):
        result = [cleaned(each) for each in data]
    elif isinstance(data, dict):
        result = {key: cleaned(each) for key, each in data.items()}
    return cast(T, result)


def _is_plain_text(text: str) -> bool:
    """Whether it starts as neither a formatted document nor binary data, which has NULs early."""
    return not text.startswith(_FORMATTED_DOCUMENTS) and "\0" not in text[:8]
