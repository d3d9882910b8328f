"""Reads JSON files: exported games, dice records and the command line's cases."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from bot.errors import Refused
from bot.i18n import _
from bot.json_stream import decode_json, not_ours, parse

__all__ = ["MAX_BYTES", "decode_json", "first_problem", "read_document", "read_json", "validating"]

M = TypeVar("M", bound=BaseModel)

MAX_BYTES = 50 * 2**20
"""For a file that is parsed whole."""
VERSION = 1


def read_json(data: bytes) -> dict[str, Any]:
    """Parse an export or a dice record, gzipped or not. Its long lists come packed."""
    found = parse(data)
    if found.get("format") != "umpire":
        raise not_ours()
    if isinstance(found.get("version"), int) and found["version"] > VERSION:
        raise Refused(
            _("The file is from a newer release of Umpire. Ask whoever hosts me to upgrade.")
        )
    return found


def read_document(data: bytes, model: type[M]) -> M:
    """Read an export or a dice record, or refuse it with the cause."""
    with validating():
        return model.model_validate(read_json(data))


@contextmanager
def validating(*place: object) -> Iterator[None]:
    """Refuse the file if the part at this place in it fails validation."""
    try:
        yield
    except ValidationError as error:
        cause = first_problem(error, *place)
        raise Refused(
            _("The file is damaged, so I cannot read it. The fault is at {cause}.", cause=cause)
        ) from None


def first_problem(error: ValidationError, *within: object) -> str:
    """Describe the first validation error, as "path.to.key: what is wrong"."""
    problem = error.errors(include_input=False)[0]
    place = ".".join(map(str, (*within, *problem["loc"])))
    what = "unknown key" if problem["type"] == "extra_forbidden" else problem["msg"]
    return f"{place}: {what}" if place else what
