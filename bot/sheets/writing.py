"""CSV for a spreadsheet to open."""

import re
from collections.abc import Iterable

from bot.sheets.cells import guard

# Wider than the csv module's rule: a bare semicolon could be taken for the separator.
_NEEDS_QUOTES = re.compile(r'[",;|\t\r\n]|^sep=', re.IGNORECASE)


def write_sheet(rows: Iterable[Iterable[str]]) -> bytes:
    """Write CSV in UTF-8 with a byte-order mark, without which Excel garbles accents."""
    lines = (",".join(_quoted(guard(cell)) for cell in row) + "\r\n" for row in rows)
    return "".join(lines).encode("utf-8-sig")


def _quoted(cell: str) -> str:
    return '"{}"'.format(cell.replace('"', '""')) if _NEEDS_QUOTES.search(cell) else cell
