"""JSON as editors and shells save it."""

import json
import zlib
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from bot.errors import Refused
from bot.i18n import _

M = TypeVar("M", bound=BaseModel)

MAX_BYTES = 50 * 2**20
VERSION = 1


def read_document(data: bytes, model: type[M]) -> M:
    """A file that the bot once handed out, zipped or not. Refuses with the cause."""
    try:
        found = json.loads(decode_text(_unzipped(data)))
    except (ValueError, RecursionError, zlib.error) as error:
        raise Refused(_("The file is damaged, or is not JSON: {cause}.", cause=error)) from None
    if not isinstance(found, dict) or found.get("format") != "umpire":
        raise Refused(_("The file is not one that Umpire wrote."))
    if isinstance(found.get("version"), int) and found["version"] > VERSION:
        raise Refused(_("The file is from a newer release of Umpire."))
    try:
        return model.model_validate(found)
    except ValidationError as error:
        raise Refused(_("The file is damaged at {cause}.", cause=first_problem(error))) from None


def _unzipped(data: bytes) -> bytes:
    if data.startswith(b"\x1f\x8b"):
        data = zlib.decompressobj(wbits=31).decompress(data, MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise Refused(_("The file is over the limit of {limit} MiB.", limit=MAX_BYTES // 2**20))
    return data


def decode_text(data: bytes) -> str:
    """UTF-8, 16 or 32, with or without a byte-order mark; failing those, Windows-1252."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def first_problem(error: ValidationError) -> str:
    problem = error.errors(include_input=False)[0]
    place = ".".join(map(str, problem["loc"]))
    what = "unknown key" if problem["type"] == "extra_forbidden" else problem["msg"]
    return f"{place}: {what}" if place else what
