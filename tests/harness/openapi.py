"""Checking what the bot sends against Discord's own description of its API."""

import json
import os
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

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
def _problem(method, route, body):
    content = _description()["paths"][route][method]["requestBody"]["content"]
    schema = content["application/json"]["schema"] | {"components": _description()["components"]}
    validator, sent = Draft202012Validator(schema), json.loads(body)
    if validator.is_valid(sent):
        return None
    error = best_match(validator.iter_errors(sent))
    return f"{method} {route}: {error.json_path}: {error.message[:300]}"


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
            body = json.dumps(_ids_as_strings(request.json))
            if problem := _problem(request.method.lower(), route, body):
                yield problem
