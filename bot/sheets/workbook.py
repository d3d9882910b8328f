"""Excel workbooks."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime, time
from itertools import islice
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import EmptyCell
from openpyxl.utils import column_index_from_string

from bot.errors import Refused
from bot.i18n import _
from bot.sheets.cells import tidy, unguard
from bot.sheets.limits import MAX_COLUMNS, MAX_INFLATED, MAX_SHEETS, MIB, bounded

_EXCEL_ROWS = 2**20
_PERCENTAGE = re.compile(r"[0#] ?%")
_ROW = re.compile(rb"<row[^<>]*?\sr=[\"'](\d{1,7})[\"']")
_MERGED = re.compile(rb"mergeCell\s+ref=[\"']([A-Z]{1,3})([1-9]\d{0,6}):[A-Z]{1,3}(\d{1,7})")


def workbook_sheets(data: bytes, *, refusal: str) -> dict[str, list[list[str]]]:
    """Read the visible sheets, by title. Refuse any other kind of archive with `refusal`."""
    try:
        _check_unpacked_size(data)
        # openpyxl warns of every feature that it ignores.
        with warnings.catch_warnings(action="ignore"):
            return _sheets(data)
    except Refused:
        raise
    except Exception:  # openpyxl has no one error for a damaged file.
        raise Refused(refusal) from None


def _check_unpacked_size(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
    # zipfile never yields more than a part declares, so the declared sizes can be trusted.
    if sum(part.file_size for part in parts) > MAX_INFLATED:
        limit = MAX_INFLATED // MIB
        raise Refused(
            _(
                "Unpacked, the workbook is over the limit of {limit} MiB. Copy what I need "
                "into a new one.",
                limit=limit,
            )
        )


def _sheets(data: bytes) -> dict[str, list[list[str]]]:
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    if len(visible) > MAX_SHEETS:
        raise Refused(
            _(
                "The workbook is over the limit of {limit} sheets. Copy what I need into a "
                "new one.",
                limit=MAX_SHEETS,
            )
        )
    return {sheet.title: _sheet(sheet) for sheet in visible}


def _sheet(sheet: Any) -> list[list[str]]:
    # Read-only mode hides merges, and the other mode builds every cell of one, however vast.
    with sheet._get_source() as source:
        xml = source.read()
    return _unmerged(bounded(_rows(sheet, _last_filled_row(xml))), _MERGED.findall(xml))


def _last_filled_row(xml: bytes) -> int:
    """Find where the values end, since formatting often runs on to Excel's last row.

    A sheet that is not written in the usual way is read to its end.
    """
    last_value = max(xml.rfind(b"</v>"), xml.rfind(b"</is>"))
    if last_value < 0 and b"<sheetData" in xml:
        return 0
    row = _ROW.match(xml, max(xml.rfind(b"<row", 0, max(last_value, 0)), 0))
    return min(int(row[1]), _EXCEL_ROWS) if row else _EXCEL_ROWS


def _rows(sheet: Any, last: int) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # Many programs declare a sheet's size wrongly.
    blank = None  # openpyxl gives the same object for every row that the file leaves out.
    for row in islice(sheet.iter_rows(max_col=MAX_COLUMNS + 1), last):
        if row is blank or set(map(type, row)) == {EmptyCell}:
            blank = row
            yield []
        else:
            yield [_shown(cell) for cell in row]


def _shown(cell: Any) -> str:
    """A cell's text, with a percentage written as 5% and not as the 0.05 that is stored."""
    if type(cell.value) in (int, float) and _PERCENTAGE.search(cell.number_format):
        return f"{cell.value * 100:.12g}%"
    return _text(cell.value)


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat(" ")
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else f"{value:.15g}"
    # An exported CSV keeps its guards when it is saved as a workbook.
    return tidy(unguard(str(value)))


def _unmerged(rows: list[list[str]], merges: list[tuple[bytes, ...]]) -> list[list[str]]:
    """Copy each merged cell down its rows. A merge across columns is only a wide title."""
    for letters, top, bottom in merges:
        column, first = column_index_from_string(letters.decode()) - 1, int(top) - 1
        if first < len(rows) and column < len(rows[first]) and rows[first][column]:
            for below in range(first + 1, min(int(bottom), len(rows))):
                if rows[below][column]:
                    break
                rows[below][column] = rows[first][column]
    return rows
