import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import Refused
from bot.sheets import MAX_BYTES, MAX_COLUMNS, MAX_ROWS, read_sheet, write_sheet

ROWS = [["Unité", "Arme"], ["4/3 à pied", "Batterie d’obusiers"], ["16e Léger", "légère"]]


def saved(separator=",", end="\n"):
    return "".join(separator.join(row) + end for row in ROWS)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac_roman"]
)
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
        ("", []),
    ],
)
def test_untidy_text(text, rows):
    assert read_sheet(text.encode()) == rows


def test_a_cyrillic_code_page_is_detected():
    text = "\n".join(["Название,Оружие", "Преображенский полк,пехота", "Донской полк,конница"])
    assert read_sheet(text.encode("cp1251"))[1] == ["Преображенский полк", "пехота"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\xd0\xcf\x11\xe0\xa1\xb1", r"\.xls\)"),
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG\r\n", "picture"),
        (b"<html><table>", "web page"),
        (b"PK\x03\x04cut short", "damaged"),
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
