"""CSV, TSV and text pasted from a spreadsheet or a chat."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator

from bot.errors import Refused
from bot.i18n import _
from bot.sheets.cells import unguard

# A tie goes to the earlier: commas are the likeliest to be mere punctuation.
_SEPARATORS = "\t;,|"
_SAMPLE = 20_000
_DECLARED = re.compile(r"sep=(.)[,;\t ]*(\r\n|\r|\n)", re.IGNORECASE)
_FENCE = re.compile(r"\A```(\w*(?=[\r\n]))?|(?<=[\r\n])```\s*\Z")
_QUOTED = re.compile(r'(?<![^,;|\t\r\n ])"(?:[^"]|"")*(?:"|\Z)')


def delimited_rows(text: str) -> Iterator[list[str]]:
    text = text.rstrip("\x1a\x00")
    if text.startswith("```"):
        text = _FENCE.sub("", text).rstrip().removesuffix("```")
    # Excel does not show the line that declares the separator, so it is not counted as a row.
    declared = _DECLARED.match(text)
    if declared and declared[1] in _SEPARATORS:
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = _separator(text[:_SAMPLE])
    for record in _records(list(io.StringIO(text, newline="")), separator):
        yield [cell and unguard(cell) for cell in record]


def _separator(sample: str) -> str:
    """Find the separator that splits most lines most evenly. Title rows mislead `csv.Sniffer`."""
    lines = _QUOTED.sub("", sample).splitlines()

    def merit(separator: str) -> tuple[int, int]:
        widths = Counter(line.count(separator) for line in lines if separator in line)
        width, alike = max(widths.items(), key=lambda pair: pair[::-1], default=(0, 0))
        return widths.total() + alike, width

    return max(_SEPARATORS, key=merit)


def _records(lines: list[str], separator: str) -> Iterator[list[str]]:
    """Split lines into cells. Refuses an open quotation mark, which would swallow later rows."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    row = 0
    while (start := reader.line_num) < len(lines):
        row += 1
        try:
            yield next(reader)
        except csv.Error:
            if len(lines[start]) > csv.field_size_limit():
                raise Refused(
                    _(
                        "Row {row} is too long to be a table row. Check that this is the "
                        "right file.",
                        row=row,
                    )
                ) from None
            if reader.line_num > start + 1:
                raise Refused(
                    _(
                        "Row {row} opens a quotation mark and does not close it. Close or "
                        "remove it, and send the file again.",
                        row=row,
                    )
                ) from None
            yield next(csv.reader([lines[start]], delimiter=separator, skipinitialspace=True))
