"""Reads saved or pasted spreadsheets into rows of text, and writes rows as CSV."""

from bot.sheets.limits import MAX_BYTES, MAX_COLUMNS, MAX_INFLATED, MAX_ROWS
from bot.sheets.reading import encoding_note, read_sheet, read_sheets
from bot.sheets.writing import write_sheet

__all__ = [
    "MAX_BYTES",
    "MAX_COLUMNS",
    "MAX_INFLATED",
    "MAX_ROWS",
    "encoding_note",
    "read_sheet",
    "read_sheets",
    "write_sheet",
]
