"""Text as an attached file."""

import gzip

from bot.message.note import Attachment

_ROOM = 9 * 2**20  # Every server takes 10 MiB.


def attachment(name: str, text: str) -> Attachment:
    data = text.encode()
    return (
        Attachment(name, data)
        if len(data) <= _ROOM
        else Attachment(f"{name}.gz", gzip.compress(data))
    )
