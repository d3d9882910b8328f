"""Checking what the bot sends against Discord's own description of its API."""

import json
import os
import re
from functools import cache, lru_cache
from pathlib import Path

from jsonschema_rs import Draft202012Validator

VARIABLE = "DISCORD_OPENAPI"

# discord.py sends these ids as numbers. Discord takes them, though its description says strings.
_NUMERIC_IDS = {("recipient_id",), ("allowed_mentions", "users"), ("attachments", "id")}


@cache
def _description():
    return json.loads(Path(os.environ[VARIABLE]).read_text(encoding="utf-8"))


@cache
def _routes():
    most_literal_first = sorted(_description()["paths"], key=lambda path: path.count("{"))
    return [(re.compile(re.sub(r"\{\w+\}", "[^/]+", path)), path) for path in most_literal_first]


@cache
def _validator(method, route):
    content = _description()["paths"][route][method]["requestBody"]["content"]
    schema = content["application/json"]["schema"] | {"components": _description()["components"]}
    return Draft202012Validator(schema)


def _ids_as_strings(value, keys=()):
    if isinstance(value, dict):
        return {key: _ids_as_strings(inner, (*keys, key)) for key, inner in value.items()}
    if isinstance(value, list):
        return [_ids_as_strings(inner, keys) for inner in value]
    return str(value) if _NUMERIC_IDS & {keys[-1:], keys[-2:]} else value


def problems(requests):
    if not os.environ.get(VARIABLE):
        return
    for request in requests:
        if request.json is not None:
            route = next(path for pattern, path in _routes() if pattern.fullmatch(request.path))
            yield from _problems(request.method.lower(), route, json.dumps(request.json))


@lru_cache
def _problems(method, route, body):
    """Remembered, since every test sends the same command tree."""
    errors = _validator(method, route).iter_errors(_ids_as_strings(json.loads(body)))
    return [f"{method} {route}: {error.instance_path}: {error.message[:300]}" for error in errors]
