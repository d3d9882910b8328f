import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import Refused
from bot.sheets import MAX_BYTES, MAX_COLUMNS, MAX_ROWS, read_sheet, read_sheets, write_sheet

ROWS = [["Unité", "Arme"], ["4/3 à pied", "Batterie d’obusiers"], ["16e Léger", "légère"]]


def saved(separator=",", end="\n"):
    return "".join(separator.join(row) + end for row in ROWS)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", [",", ";", "\t", " | "])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_every_way_of_saving_gives_the_same_rows(encoding, separator, end):
    assert read_sheet(saved(separator, end).encode(encoding)) == ROWS


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("sep=;\r\na,b;c\r\n", [["a,b", "c"]]),
        ("Jena, 1806\n\na;b\n1,5;d\n", [["Jena, 1806", ""], ["", ""], ["a", "b"], ["1,5", "d"]]),
        (",a\xa0b , c,,\n,,,\n", [["", "a b", "c"]]),
        ('"a\nb",c\nd,e', [["a\nb", "c"], ["d", "e"]]),
        ('"Old" Guard\tx\nb\ty', [["Old Guard", "x"], ["b", "y"]]),
        ("'1/14,=\"2/14\",'t Hoen", [["1/14", "2/14", "'t Hoen"]]),
        ("```a,b\nc,d```", [["a", "b"], ["c", "d"]]),
        ("Name,Arm\na\0b,c", [["Name", "Arm"], ["ab", "c"]]),
        ("", []),
    ],
)
def test_untidy_text(text, rows):
    assert read_sheet(text.encode()) == rows


@pytest.mark.parametrize("text", ["1ÈRE DIVISION", "Division,Name\r\n1ÈRE DIVISION,1/27\r\n"])
def test_a_capital_accent_survives_windows_1252(text):
    assert read_sheet(text.encode("cp1252"))[-1][0] == "1ÈRE DIVISION"


@pytest.mark.parametrize(
    ("encoding", "named"),
    [("cp1252", "Windows-1252"), ("utf-8", None), ("utf-8-sig", None), ("utf-16", None)],
)
def test_only_an_encoding_that_is_not_unicode_is_named(encoding, named):
    assert read_sheets(saved().encode(encoding)).guessed_encoding == named
    assert read_sheets(b"no,accents").guessed_encoding is None


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0\0>\0\x03\0", id="xls"),
        pytest.param(b"%PDF-1.7", id="PDF"),
        pytest.param(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", id="picture"),
        pytest.param(b"PK\x03\x04\x14\0\0\0cut short", id="half a workbook"),
        pytest.param("Название,Оружие".encode("cp1251"), id="Cyrillic"),
        pytest.param("Name,Arm".encode("utf-16-le"), id="UTF-16 with no byte-order mark"),
    ],
)
def test_any_other_kind_of_file_gets_the_one_refusal(data):
    with pytest.raises(Refused, match=r"Save it as \.xlsx or CSV UTF-8"):
        read_sheet(data)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'a,b\n"c,d\ne,f\n', "Row 2 opens a quotation mark"),
        (b"a" * 200_000, "Row 1 is too long"),
        (b"a,b\n" * (MAX_ROWS + 1), "10000 rows"),
        (b"a," * (MAX_COLUMNS + 1), "100 columns"),
        (b"a" * (MAX_BYTES + 1), "5 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(Refused, match=cause):
        read_sheet(data)


def test_no_cell_is_written_as_a_formula():
    data = write_sheet([["=1+1", "+A1", "-A1", "@A1", "\t=A1", "-2", "1/14"]])
    assert data.startswith(b"\xef\xbb\xbf")
    [row] = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    assert row == ["'=1+1", "'+A1", "'-A1", "'@A1", "'\t=A1", "-2", "1/14"]


@given(st.lists(st.lists(st.text("'=-a1é ,;|\"`\t\r\n\xa0", min_size=1), min_size=2, max_size=2)))
def test_a_round_trip_is_exact(rows):
    assert read_sheet(write_sheet(rows)) == rows
