"""Text as an attached file."""

import gzip
from collections.abc import Sequence

from bot.message.note import Attachment, Note
from bot.message.text import within

_ROOM = 9 * 2**20  # Every server takes 10 MiB.


def attachment(name: str, text: str) -> Attachment:
    data = text.encode()
    return (
        Attachment(name, data)
        if len(data) <= _ROOM
        else Attachment(f"{name}.gz", gzip.compress(data))
    )


def abridged(lines: Sequence[str], room: int, file_name: str, whole: str = "") -> Note:
    """As many lines as there is room for. If that is not all, a file has them, or `whole`."""
    shown, every = within(lines, room), "\n".join(lines)
    return Note(shown, None if shown == every else attachment(file_name, whole or every))
