"""Text as an attached file."""

import gzip
import io
from collections.abc import Iterable, Sequence

from bot.message.note import Attachment, Note
from bot.message.text import within

FILE_ROOM = 9 * 2**20  # Every server takes 10 MiB.


def attachment(name: str, text: str | Iterable[str]) -> Attachment:
    """A file of text, gzipped if it is large. Text that comes in pieces is never held whole."""
    pieces, data = map(str.encode, [text] if isinstance(text, str) else text), bytearray()
    for piece in pieces:
        data += piece
        if len(data) > FILE_ROOM:
            zipped = io.BytesIO()
            with gzip.open(zipped, "wb", compresslevel=6) as file:
                file.write(data)
                data.clear()
                file.writelines(pieces)
            return Attachment(f"{name}.gz", zipped.getvalue())
    return Attachment(name, bytes(data))


def abridged(lines: Sequence[str], room: int, file_name: str, whole: str = "") -> Note:
    """As many lines as there is room for. If that is not all, a file has them, or `whole`."""
    shown, every = within(lines, room), "\n".join(lines)
    return Note(shown, None if shown == every else attachment(file_name, whole or every))
