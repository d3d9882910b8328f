"""How large a sheet may be."""

from collections.abc import Iterable

from bot.errors import Refused
from bot.i18n import _

MIB = 2**20
MAX_BYTES = 5 * MIB
MAX_INFLATED = 30 * MIB
"""The most that a workbook, which is a zip archive, may unpack to."""
MAX_ROWS = 10_000
MAX_COLUMNS = 100
MAX_SHEETS = 30


def bounded(rows: Iterable[list[str]]) -> list[list[str]]:
    """Trim the blank margin below and to the right, check the limits, and pad to one width."""
    kept: list[list[str]] = []
    for number, row in enumerate(rows, 1):
        while row and not row[-1]:
            row.pop()
        if not row:
            continue
        if number > MAX_ROWS:
            raise Refused(
                _(
                    "The sheet is over the limit of {limit} rows. Delete those that I do not "
                    "need, and send it again.",
                    limit=MAX_ROWS,
                )
            )
        if len(row) > MAX_COLUMNS:
            raise Refused(
                _(
                    "The sheet is over the limit of {limit} columns. Delete those that I do "
                    "not need, and send it again.",
                    limit=MAX_COLUMNS,
                )
            )
        kept += [[] for _gap in range(number - 1 - len(kept))]
        kept.append(row)
    width = max(map(len, kept), default=0)
    return [row + [""] * (width - len(row)) for row in kept]
