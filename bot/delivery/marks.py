"""Hidden marks, by which the bot knows a message again after Discord has forgotten its nonce."""

import zlib

_UNSEEN_BITS = str.maketrans("01", "\N{ZERO WIDTH SPACE}\N{ZERO WIDTH NON-JOINER}")


def page_mark(nonce: str) -> int:
    """An id for a page's first component, which is 31 bits that nobody is shown."""
    return zlib.crc32(nonce.removesuffix("+").encode()) >> 1


def line_mark(nonce: str) -> str:
    """An ending for a plain line, in characters of no width.

    Its words would not do: two seats, or two servers' games, can send one person the same line.
    """
    return f"{page_mark(nonce) & 0xFFFF:016b}".translate(_UNSEEN_BITS)
