"""`umpire resolve` and `umpire odds`: print a line for each case, even after one fails."""

import json
import re
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from bot.cases import Case
from bot.catalogue import FEATURES, install
from bot.cli.files import read_bytes
from bot.errors import Refused
from bot.json_stream import decode_json
from bot.json_text import first_problem
from bot.message import explain
from rules.refusals import Refusal

Ask = Callable[[Case], Awaitable[dict[str, Any]]]

_CASES = {feature.kind: feature.case for feature in FEATURES if feature.case}
_LINE_END = re.compile(r"\r\n|\r|\n")
_LAYOUT = "Give one JSON object, or one a line."


async def resolve_file(path: Path) -> bool:
    return await _answer_file(path, lambda case: case.resolve())


async def reckon_file(path: Path) -> bool:
    return await _answer_file(path, lambda case: case.odds(), ignored=("dice",))


async def _answer_file(path: Path, ask: Ask, ignored: tuple[str, ...] = ()) -> bool:
    """Print a line of JSON for each case, and return whether all were answered without error."""
    install()
    try:
        text = decode_json(read_bytes(path))
    except Refused as refused:
        print(json.dumps({"error": str(refused)}))
        return False
    results = []
    for case in _cases(text):
        result = await _answer(case, ask, ignored)
        print(json.dumps(result))
        results.append("error" not in result)
    if not results:
        print(json.dumps({"error": "the file holds no cases"}))
    return bool(results) and all(results)


def _cases(text: str) -> Iterator[object]:
    """Yield each case of a file that is one JSON value, or one a line. A bad one is a `Refused`."""
    lines = _LINE_END.split(text)
    whole = _parse("\n".join(lines))
    # A broken case that is spread over lines gets one error, not one for each of its lines.
    if isinstance(whole, Refused) and any(map(_is_in_braces, lines)):
        values = [_parse(line, number) for number, line in enumerate(lines, 1) if line.strip()]
    else:
        values = [whole] if text.strip() else []
    for value in values:
        yield from value if isinstance(value, list) and value else [value]


def _is_in_braces(line: str) -> bool:
    return line.lstrip().startswith("{") and line.rstrip().endswith("}")


def _parse(text: str, first_line: int = 1) -> object:
    """Return the JSON value, or a `Refused` that says where in the file it is broken."""
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        place = f"line {first_line + error.lineno - 1} column {error.colno}"
        return Refused(f"not JSON: {error.msg}: {place}. {_LAYOUT}")
    except (ValueError, RecursionError) as error:  # A number too long, or nesting too deep.
        return Refused(f"not JSON: {error}")


async def _answer(case: object, ask: Ask, ignored: tuple[str, ...]) -> dict[str, Any]:
    if isinstance(case, Refused):
        return {"error": str(case)}
    given = case if isinstance(case, dict) else {}
    fields = {key: value for key, value in given.items() if key not in ignored}
    game = fields.get("game")
    if not isinstance(game, str) or game not in _CASES:
        return {"error": f'a case is an object whose "game" is one of: {", ".join(_CASES)}'}
    try:
        return await ask(_CASES[game].model_validate_json(json.dumps(fields)))
    except ValidationError as error:
        return {"error": first_problem(error)}
    except Refusal as refusal:
        return {"error": explain(refusal, escape=str)}
