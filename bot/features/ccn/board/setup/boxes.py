"""A scenario's text in the boxes of a form, each of which holds 4,000 characters."""

from collections.abc import Mapping

from bot.errors import Refused
from bot.i18n import _

BOXES = ("text", "more")
BOX_SIZE = 4000
_FULL = BOX_SIZE - 10
"""Discord cuts a long paste without a word, and then trims any blank space at its end."""


def joined(typed: Mapping[str, str]) -> str:
    """The boxes' text. Refuses a full box, since a scenario without its end may still read."""
    parts = [typed.get(box, "") for box in BOXES]
    if any(_length(part) >= _FULL for part in parts):
        raise Refused(
            _(
                "A box is full, so its end may have been cut off. Move its last lines to the "
                "other box, or send the scenario as a file."
            )
        )
    return "\n".join(part.strip("\r\n") for part in parts if part.strip())


def split(text: str) -> dict[str, str] | None:
    """Share whole lines among the boxes, filling none. None if there is not room."""
    parts = [""]
    for line in text.strip().splitlines(keepends=True):
        if _length(parts[-1] + line) >= _FULL:
            parts.append("")
        parts[-1] += line
    if len(parts) > len(BOXES) or any(_length(part) >= _FULL for part in parts):
        return None
    return dict(zip(BOXES, parts, strict=False))


def _length(text: str) -> int:
    """In UTF-16 units, the strictest way that Discord may count."""
    return len(text.encode("utf-16-le")) // 2
