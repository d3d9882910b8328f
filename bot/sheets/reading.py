"""Reads a workbook or a text table. The content says which it is, as file names are often wrong."""

import io
import zipfile
from typing import NamedTuple

from bot.decoding import decode
from bot.errors import Refused
from bot.i18n import _
from bot.sheets.delimited import delimited_rows
from bot.sheets.limits import MAX_BYTES, MIB, bounded


class SheetFile(NamedTuple):
    sheets: dict[str, list[list[str]]]
    """The rows of each visible sheet, by title. A text file is one sheet with an empty title."""
    guessed_encoding: str | None = None
    """The encoding of a text file that is not Unicode."""


def read_sheet(data: bytes) -> list[list[str]]:
    """The rows of the file's fullest sheet, starting at row 1 and all of one width."""
    return max(read_sheets(data).sheets.values(), key=_fullness, default=[])


def read_sheets(data: bytes) -> SheetFile:
    """Read every visible sheet, or refuse a file that is too large or is not a spreadsheet."""
    if len(data) > MAX_BYTES:
        raise Refused(_("The file is over the limit of {limit} MiB.", limit=MAX_BYTES // MIB))
    unreadable = _(
        "The file is neither a readable .xlsx workbook nor CSV in UTF-8, UTF-16 or Windows-1252. "
        "Save it as .xlsx or CSV UTF-8, without a password."
    )
    if zipfile.is_zipfile(io.BytesIO(data)):
        from bot.sheets.workbook import workbook_sheets  # Only its reader need hold openpyxl.

        return SheetFile(workbook_sheets(data, refusal=unreadable))
    text, guessed_encoding = decode(data, refusal=unreadable)
    return SheetFile({"": bounded(delimited_rows(text))}, guessed_encoding)


def encoding_note(guessed_encoding: str | None) -> str:
    """A preview's advice about a sheet that is not Unicode. Empty for any other."""
    if guessed_encoding is None:
        return ""
    return _(
        "The file was read as {encoding}. If accents look wrong, save it as .xlsx or CSV UTF-8.",
        encoding=guessed_encoding,
    )


def _fullness(rows: list[list[str]]) -> tuple[int, int]:
    """Count filled cells. Those alone in their row, like a cover sheet's, only break ties."""
    filled = [len(row) - row.count("") for row in rows]
    return sum(count for count in filled if count > 1), sum(filled)
