"""Faces that follow from a secret and a roll's number alone. docs/dice.md gives the algorithm."""

import hashlib
import hmac
import itertools
import struct
from collections.abc import Iterator
from enum import StrEnum

from rules.dice.pool import Draw

SECRET_BYTES = 32
WORDS = 2**32


class Stream(StrEnum):
    """A series of rolls. Each is numbered apart, so that no gap betrays a hidden roll."""

    OPEN = "open"
    HIDDEN = "hidden"


def commitment(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


def sealed_dice(secret: bytes, stream: Stream, number: int) -> Draw:
    """Return the function that draws the dice of one numbered roll."""
    words = _words(secret, stream, number)
    return lambda sides: face_from(words, sides)


def face_from(words: Iterator[int], sides: int, span: int = WORDS) -> int:
    """Draw a face. Words past the last multiple of `sides` are skipped: they favour low faces."""
    fair = span - span % sides
    return next(word for word in words if word < fair) % sides + 1


def _words(secret: bytes, stream: Stream, number: int) -> Iterator[int]:
    for block in itertools.count():
        message = f"umpire/1/{stream}/{number}/{block}".encode()
        yield from struct.unpack(">8I", hmac.digest(secret, message, "sha256"))
