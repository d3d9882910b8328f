"""Telling kinds of file apart, by content: names and extensions are often wrong."""

import re

from bot.errors import Refused
from bot.i18n import N_, _
from bot.sheets.delimited import delimited_rows
from bot.sheets.encoding import decode
from bot.sheets.limits import MAX_BYTES, MIB, bounded
from bot.sheets.workbook import workbook_sheets

_UNREADABLE = {
    rb"\xd0\xcf\x11\xe0": N_(
        "This is an old Office file (.xls), or one with a password. "
        "Save it as .xlsx or CSV, without a password."
    ),
    rb"%PDF": N_("This is a PDF. Send the spreadsheet itself, as .xlsx or CSV."),
    rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF": N_(
        "This is a picture. Send the spreadsheet itself, as .xlsx or CSV."
    ),
    rb"\x1f\x8b|7z\xbc\xaf|Rar!": N_("This is a compressed file. Unpack it first."),
    rb"(?i)(\xef\xbb\xbf)?\s*(<(\?xml|!doctype|html|table)|\{\\rtf)": N_(
        "This is a web page, XML or rich text. Save it as .xlsx or CSV."
    ),
}


def read_sheet(data: bytes) -> list[list[str]]:
    """Rows of equal width, the first being row 1. Of a workbook, the sheet with most data."""
    return max(read_sheets(data).values(), key=_tabular_cells, default=[])


def read_sheets(data: bytes) -> dict[str, list[list[str]]]:
    """Every visible sheet by title, for a caller that knows its own. Text is one, untitled."""
    if len(data) > MAX_BYTES:
        raise Refused(_("The file is over the limit of {limit} MiB.", limit=MAX_BYTES // MIB))
    for signature, cause in _UNREADABLE.items():
        if re.match(signature, data):
            raise Refused(_(cause))
    if data.startswith(b"PK\x03\x04"):
        return workbook_sheets(data)
    return {"": bounded(delimited_rows(decode(data)))}


def _tabular_cells(rows: list[list[str]]) -> tuple[int, int]:
    """A line of prose on a cover sheet counts only to break a tie."""
    filled = [len(row) - row.count("") for row in rows]
    return sum(count for count in filled if count > 1), sum(filled)
