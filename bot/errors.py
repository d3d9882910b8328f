"""Errors that people are told of, and the logging of those that they are not."""

import json
import logging
import os
import re
import secrets
import traceback
from collections.abc import Iterator
from contextlib import closing, suppress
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


class WorkFailed(Exception):
    """An unexpected error in a worker process. Its text is that error's `trace`."""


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
        lines += [f"  refused {field}" for field in refused_fields(each)]
    return "\n".join(lines)


def refused_fields(error: BaseException) -> list[str]:
    """Return each field that Discord refused, with the rule's code: `content: BASE_TYPE_REQUIRED`.

    Discord's sentences are left out, since they can quote the value.
    """
    body = _response_body(error)
    return list(_broken_rules(body.get("errors"), ())) if isinstance(body, dict) else []


def _response_body(error: BaseException) -> object:
    """Return the JSON behind a `discord.HTTPException`, whose own text drops the rules' codes."""
    response = getattr(error, "response", None)
    # discord.py has read the body, so aiohttp's coroutine returns it without waiting.
    with suppress(Exception), closing(response.text("utf-8")) as reading:  # type: ignore[union-attr]
        try:
            reading.send(None)
        except StopIteration as finished:
            return json.loads(finished.value)
    return None


def _broken_rules(errors: object, path: tuple[str, ...]) -> Iterator[str]:
    if isinstance(errors, dict):
        for key, inner in errors.items():
            if key != "_errors":
                yield from _broken_rules(inner, (*path, _identifier(key)))
            elif isinstance(inner, list):
                codes = (_identifier(rule.get("code")) for rule in inner if isinstance(rule, dict))
                yield f"{'.'.join(path) or 'payload'}: {', '.join(codes)}"


def _identifier(name: object) -> str:
    return str(name) if name and re.fullmatch(r"[\w-]+", str(name), re.ASCII) else "?"


def _with_causes(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__


def _facts(error: BaseException) -> Iterator[str]:
    if isinstance(error, CannotStart | ImportError | WorkFailed):
        yield str(error)
    if isinstance(error, OSError) and isinstance(error.errno, int):
        yield os.strerror(error.errno)
    for name in _NUMBERS:
        if isinstance(number := getattr(error, name, None), int):
            yield f"{name} {number}"
    for name in _NAMES:
        if code := getattr(error, name, None):
            yield f"{name} {code}"
