"""`umpire resolve` and `umpire odds`: print a line for each case, even after one fails."""

import json
import re
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from bot.cli.files import read_bytes
from bot.errors import Refused
from bot.features import FEATURES
from bot.json_text import decode_json, first_problem
from bot.ui.cases import Case
from bot.ui.lexicon import explain
from rules.refusals import Refusal

Ask = Callable[[Case], Awaitable[dict[str, Any]]]

_CASES = {feature.kind: feature.case for feature in FEATURES if feature.case}
_SOMETHING = re.compile(r"\S")
_NEXT_CASE = re.compile(r"[\r\n](?=\{)|\Z")
_LINE_END = re.compile(r"[\r\n]|\Z")


async def resolve_file(path: Path) -> bool:
    return await _answer_file(path, lambda case: case.resolve())


async def reckon_file(path: Path) -> bool:
    return await _answer_file(path, lambda case: case.odds(), ignored=("dice",))


async def _answer_file(path: Path, ask: Ask, ignored: tuple[str, ...] = ()) -> bool:
    """Print a line of JSON for each case, and return whether all were answered without error."""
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
    """Each JSON value, or the error in its place. A case may be spread over lines."""
    decoder, position = json.JSONDecoder(), 0
    while start := _SOMETHING.search(text, position):
        try:
            value, position = decoder.raw_decode(text, start.start())
        except (ValueError, RecursionError) as error:
            yield error
            position = _after_broken(text, start.start())
        else:
            yield from value if isinstance(value, list) and value else [value]


def _after_broken(text: str, start: int) -> int:
    """The end of its line; but a case that opens with a lone brace runs to the next case."""
    line_end = _LINE_END.search(text, start)
    assert line_end
    spread = text[start : line_end.start()].strip() in ("{", "[")
    end = _NEXT_CASE.search(text, start) if spread else line_end
    assert end
    return end.end()


async def _answer(case: object, ask: Ask, ignored: tuple[str, ...]) -> dict[str, Any]:
    if isinstance(case, Exception):
        return {"error": f"not JSON: {case}"}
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
