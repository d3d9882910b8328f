import io
import re
import zipfile
from datetime import date

import pytest
from openpyxl import Workbook

from bot.errors import Refused
from bot.sheets import MAX_INFLATED, MAX_ROWS, read_sheet, workbook


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def zipped(name, content):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


def test_values_keep_their_rows_and_come_out_as_text():
    book = Workbook()
    book.active.append([])
    book.active.append([None, date(1944, 1, 1), 565.0, 0.5, "16e\xa0Léger "])
    assert read_sheet(saved(book)) == [[""] * 5, ["", "1944-01-01", "565", "0.5", "16e Léger"]]


def test_a_merged_cell_fills_its_rows_but_not_its_columns():
    book = Workbook()
    for row in (["Title"], ["Lapisse", "a"], [None, "b"], [None, "c"]):
        book.active.append(row)
    book.active.merge_cells("A1:B1")
    book.active.merge_cells("A2:A3")
    assert read_sheet(saved(book)) == [["Title", ""], ["Lapisse", "a"], ["Lapisse", "b"], ["", "c"]]


def test_cover_and_hidden_sheets_are_passed_over():
    book = Workbook()
    for line in ("Jena", "1806", "Notes"):
        book.active.append([line])
    book.create_sheet("Old").append(list("wxyz"))
    book["Old"].sheet_state = "hidden"
    book.create_sheet("Army").append(["a", "b"])
    assert read_sheet(saved(book)) == [["a", "b"]]


def test_only_filled_rows_count_towards_the_limit():
    book = Workbook()
    book.active["A1"] = "a"
    book.active.cell(MAX_ROWS * 2, 1).number_format = "@"
    assert read_sheet(saved(book)) == [["a"]]
    book.active.cell(MAX_ROWS * 2, 1).value = "b"
    with pytest.raises(Refused, match="10000 rows"):
        read_sheet(saved(book))


def test_a_workbook_that_inflates_hugely_is_refused():
    with pytest.raises(Refused, match=r"Unpacked.*30 MiB"):
        read_sheet(zipped("xl/workbook.xml", b" " * (MAX_INFLATED + 1)))


@pytest.mark.parametrize("part", ["content.xml", "word/document.xml", "xl/workbook.xml"])
def test_any_other_archive_gets_the_one_refusal(part):
    with pytest.raises(Refused, match=r"Save it as \.xlsx or CSV UTF-8"):
        read_sheet(zipped(part, "<x/>"))


def test_rows_below_the_last_value_are_not_read(monkeypatch):
    book = Workbook()
    book.active["A2"] = "a"
    book.create_sheet("Blank")
    for sheet in book:
        sheet.cell(2**20, 1).number_format = "@"
    read = []
    monkeypatch.setattr(workbook, "bounded", lambda rows: read.append(len(list(rows))) or [])
    read_sheet(saved(book))
    assert read == [2, 0]


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda xml: re.sub(rb' r="\w+"', b"", xml),
        lambda xml: re.sub(rb"<(/?)(?=\w)", rb"<\1x:", xml).replace(b"xmlns=", b"xmlns:x="),
    ],
)
def test_a_sheet_with_no_row_numbers_or_with_prefixes_is_read_whole(rewrite):
    book = Workbook()
    for row in ("ab", "cd"):
        book.active.append(list(row))
    with zipfile.ZipFile(io.BytesIO(saved(book))) as usual:
        parts = {name: usual.read(name) for name in usual.namelist()}
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, rewrite(part) if "sheet1" in name else part)
    assert read_sheet(file.getvalue()) == [["a", "b"], ["c", "d"]]
