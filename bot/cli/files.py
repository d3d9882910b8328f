"""Reading the file that a command is given."""

import sys
from pathlib import Path

from bot.errors import CannotStart
from bot.json_text import MAX_BYTES


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        if path == Path("-"):
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with path.open("rb") as file:
                data = file.read(limit + 1)
    except OSError as error:
        raise CannotStart(f"{path} cannot be read: {error.strerror}.") from None
    if len(data) > limit:
        raise CannotStart(f"{path} is over the limit of {limit // 2**20} MiB.")
    return data
