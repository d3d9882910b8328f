"""What an export holds."""

import hashlib
from typing import Any

from pydantic import AwareDatetime, Base64Bytes, Field

from bot.engine.dice.record import Record
from bot.engine.model import Entry, Game
from bot.packed import json_pieces
from rules.table import Party


class Export(Record):
    """The file's fields. The log and the rolls can be too long to hold, and travel beside it."""

    exported_at: AwareDatetime
    kind: str
    name: str
    names: dict[Party, str]
    log: list[Entry]
    """It begins later than entry 1 if the whole would not fit in a file."""
    game: Game | None
    """Only in a full export: it holds every secret but those of the dice."""
    pictures: dict[str, Base64Bytes] = Field(default_factory=dict)
    checksum: str = ""


def checksum(data: dict[str, Any]) -> str:
    """Hash the content. It catches accidents and not forgery, since anyone can compute it."""
    content = {key: value for key, value in data.items() if key != "checksum"}
    digest = hashlib.sha256()
    for piece in json_pieces(content, sort_keys=True):
        digest.update(piece.encode())
    return digest.hexdigest()
