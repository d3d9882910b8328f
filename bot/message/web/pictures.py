"""Making a page's pictures fit the room that its text leaves."""

import io
from collections.abc import Sequence

from PIL import Image

SMALLEST = 4 * 2**10
"""In fewer bytes than this a picture is not worth showing."""


def fitted(pictures: Sequence[bytes], room: int) -> list[bytes]:
    """The pictures in at most `room` bytes. The largest shrink first.

    Those that would not fit even at their smallest come back empty, from the last backwards.
    """
    if sum(map(len, pictures)) <= room:
        return list(pictures)
    kept = pictures[: max(room, 0) // SMALLEST]
    share, left = 0, room
    for count, size in enumerate(sorted(map(len, kept))):
        share = left // (len(kept) - count)
        if size > share:
            break
        left -= size
    return [*(_within(each, share) for each in kept), *[b""] * (len(pictures) - len(kept))]


def _within(data: bytes, most: int) -> bytes:
    if len(data) <= most:
        return data
    with Image.open(io.BytesIO(data)) as opened:
        image = opened.convert("RGBA")
    while len(data) > most:
        side = max(int(max(image.size) * 0.95 * (most / len(data)) ** 0.5), 1)
        image.thumbnail((side, side))
        file = io.BytesIO()
        image.save(file, "WEBP", quality=40, method=2)
        data = file.getvalue()
    return data
