"""Bringing a stored document up to today's format, one format at a time."""

from collections.abc import Callable, Mapping
from typing import Any

from migrations import format_2

Json = dict[str, Any]
Steps = Mapping[str, Callable[[Json], Json]]
"""Pure functions from one format to the next, by the stored name of what each rewrites."""

STEPS: Mapping[int, Steps] = {1: format_2.STEPS}
"""By the format that they start from."""

FORMAT = len(STEPS) + 1


class NewerFormat(ValueError):
    """The document was written by a later release."""


def upgraded(name: str, document: Json) -> Json:
    written = document["format"]
    if isinstance(written, int) and written > FORMAT:
        raise NewerFormat("it is from a newer release")
    if written not in range(1, FORMAT + 1):
        raise ValueError("no such format")
    for number in range(written, FORMAT):
        try:
            document = _rewritten(STEPS[number], {"type": name, "value": document})["value"]
        except (AttributeError, LookupError, TypeError) as error:
            raise ValueError(f"it does not follow format {number}") from error
        document = document | {"format": number + 1}
    return document


def _rewritten(steps: Steps, node: Any) -> Any:
    """Apply each step to every value of its name. A step sees the values inside it as they were."""
    if isinstance(node, list):
        return [_rewritten(steps, each) for each in node]
    if not isinstance(node, dict):
        return node
    if node.keys() == {"type", "value"} and isinstance(node["value"], dict):
        step = steps.get(node["type"])
        node = node | {"value": step(node["value"])} if step else node
    return {key: _rewritten(steps, each) for key, each in node.items()}
