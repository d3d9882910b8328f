"""JSON as editors and shells save it."""

import json

from pydantic import ValidationError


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
