"""Spreadsheets as people save or paste them, as rows of text."""

from bot.sheets.limits import MAX_BYTES, MAX_COLUMNS, MAX_INFLATED, MAX_ROWS
from bot.sheets.reading import read_sheet, read_sheets
from bot.sheets.writing import write_sheet

__all__ = [
    "MAX_BYTES",
    "MAX_COLUMNS",
    "MAX_INFLATED",
    "MAX_ROWS",
    "read_sheet",
    "read_sheets",
    "write_sheet",
]
