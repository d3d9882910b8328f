"""Reads JSON files: exported games, dice records and the command line's cases."""

import json
import zlib
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from bot.decoding import decode
from bot.errors import Refused
from bot.i18n import _

M = TypeVar("M", bound=BaseModel)

MAX_BYTES = 50 * 2**20
VERSION = 1


def read_document(data: bytes, model: type[M]) -> M:
    """Read an export or a dice record, gzipped or not, or refuse it with the cause."""
    try:
        found = json.loads(decode_json(_unzipped(data)))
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


def decode_json(data: bytes) -> str:
    """A JSON file's text, not yet parsed. Refuses a file that is not text."""
    refusal = _("The file is not JSON in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8 text.")
    return decode(data, refusal=refusal).text


def first_problem(error: ValidationError) -> str:
    """Describe the first validation error, as "path.to.key: what is wrong"."""
    problem = error.errors(include_input=False)[0]
    place = ".".join(map(str, problem["loc"]))
    what = "unknown key" if problem["type"] == "extra_forbidden" else problem["msg"]
    return f"{place}: {what}" if place else what
