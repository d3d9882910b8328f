"""Errors that people are told of, and the logging of those that they are not."""

import logging
import os
import secrets
import traceback
from collections.abc import Iterator
from enum import Enum, auto
from typing import TYPE_CHECKING

from rules.refusals import Refusal

if TYPE_CHECKING:
    from bot.message import Note

log = logging.getLogger("umpire")

# What Discord, aiohttp, SQLite and PostgreSQL call an error's code.
_NUMBERS = ("status", "code")
_NAMES = ("sqlite_errorname", "sqlstate")


class _Reason(Enum):
    WORDED = auto()


class Refused(Refusal):
    """A refusal that is already in words, for the person who made the request."""

    def __init__(self, text: str, offer: "Note | None" = None, *, sign: str = "⚠️ ") -> None:
        super().__init__(_Reason.WORDED)
        self.text, self.offer, self.sign = text, offer, sign
        """`offer` is shown below the text: a button to try again, or what he can do instead."""

    def __str__(self) -> str:
        return self.text


class CannotStart(Exception):
    """A wrong setting, in one sentence for the host."""


def log_unexpected(error: BaseException, doing: str, *, where: bool = True) -> str:
    """Log where an error arose, and return the reference that finds it in the log."""
    reference = secrets.token_hex(4)
    log.error(
        "Error %s while %s\n%s",
        reference,
        doing,
        trace(error, where=where),
        extra={"reference": reference},
    )
    return reference


def trace(error: BaseException, *, where: bool = True) -> str:
    """A traceback without the errors' own text: any of them may quote a player's secret."""
    lines = []
    for each in reversed(list(_with_causes(error))):
        frames = traceback.extract_tb(each.__traceback__) if where else ()
        lines += [f"  {frame.filename}:{frame.lineno} in {frame.name}" for frame in frames]
        lines.append(", ".join([type(each).__name__, *_facts(each)]))
    return "\n".join(lines)


def _with_causes(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__


def _facts(error: BaseException) -> Iterator[str]:
    if isinstance(error, CannotStart | ImportError):
        yield str(error)
    if isinstance(error, OSError) and isinstance(error.errno, int):
        yield os.strerror(error.errno)
    for name in _NUMBERS:
        if isinstance(number := getattr(error, name, None), int):
            yield f"{name} {number}"
    for name in _NAMES:
        if code := getattr(error, name, None):
            yield f"{name} {code}"
