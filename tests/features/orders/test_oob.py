import io
from dataclasses import replace
from itertools import pairwise

import pytest
from openpyxl import Workbook

from bot.errors import Refused
from bot.features.orders.armies.oob import example, read_oob, write_oob
from bot.sheets import read_sheet, write_sheet
from rules.orders.model.roster import Arm, Formation, Level, Member, Roster
from rules.orders.oob.vocabulary import ARMS
from tests.harness.cli import ROOT, in_process
from tests.harness.oob import army, generals, paths

SAMPLE = (ROOT / "tests" / "cases" / "order-of-battle.csv").read_bytes()


def test_the_sample():
    roster = army(SAMPLE)
    assert len(roster.units()) == 40
    assert roster[0] == Member("", None, Level.ARMY)
    assert roster[4] == Member(
        "1/16L", 3, arm=Arm.LIGHT_INFANTRY, formation=Formation.LINE, extra={"Strength": "565"}
    )
    assert paths(roster)[11:13] == [
        "3/105 < 105e de Ligne < Brigade Lefranc < 1re Division",
        "4/3 à pied < 1re Division",
    ]
    assert read_sheet(write_oob(roster)) == read_sheet(SAMPLE)


@pytest.mark.parametrize("columns", [(0,), (0, 1), (0, 1, 2)])
def test_blanks_under_merged_cells_give_the_same_army(columns):
    rows = read_sheet(SAMPLE)
    merged = [
        ["" if at in columns and cell == above[at] else cell for at, cell in enumerate(row)]
        for above, row in pairwise(rows)
    ]
    data = write_sheet([rows[0], *merged])
    assert army(data) == army(SAMPLE)
    doubts = [note.row for note in read_oob(data).notes if "outside Brigade Lefranc" in note.text]
    assert doubts == ([14, 15, 16] if 1 in columns else [])


def test_a_french_file_with_a_title_and_a_total():
    text = (
        "Armée du Nord;;\n\nARME;Unité;Régiment;FORMATION\n"
        "Infanterie légère;1/9;9e Léger;en carré\nGENIE;Sapeurs;;\n;Total;;\n"
    )
    roster = army(text.encode("cp1252"))
    assert paths(roster) == ["1/9 < 9e Léger", "Sapeurs"]
    assert (roster[2].arm, roster[2].formation) == (Arm.LIGHT_INFANTRY, Formation.SQUARE)
    assert (6, "Skipped a total.") in [(n.row, n.text) for n in read_oob(text.encode()).notes]


def test_a_parent_column_in_any_order():
    roster = army(
        "Name,Arm,Parent,Rating\n1/14,infantry,14e de Ligne\n14e de Ligne,,Brigade Amey\n"
        "Brigade Amey,,Morand\nAmey,general,Brigade Amey,2\nMorand,general,Davout,4\n"
        "Davout,general,,5\nGuns,artillery,morand\n"
    )
    assert paths(roster) == ["1/14 < 14e de Ligne < Brigade Amey < Morand", "Guns < Morand"]
    assert generals(roster) == [
        ("army", "Davout", 5),
        ("division", "Morand", 4),
        ("brigade", "Amey", 2),
    ]


def test_generals_in_a_plain_list_have_the_rows_below_them():
    roster = army(
        "Name,Arm\nSoult,general\nAmey,general\n1/14,inf\nSarrut,general\n1/24,inf\n2/24,inf"
    )
    assert paths(roster) == ["1/14 < Amey", "1/24 < Sarrut", "2/24 < Sarrut"]
    assert roster[0].commander == "Soult"


def test_a_commander_column_names_a_general_or_each_units_own():
    roster = army(
        "Brigade,Name,Arm,Commander,Command rating\n"
        "A,1,inf,Amey,2\nA,2,inf,,\nB,3,inf,Roux,\nB,4,inf,Petit,\nC,5,inf,Ney,5\nC,6,inf,Ney,5"
    )
    assert generals(roster) == [
        ("brigade", "Amey", 2),
        (None, "Roux", None),
        (None, "Petit", None),
        ("brigade", "Ney", 5),
    ]


def test_a_column_for_each_levels_commander():
    roster = army("Brigade,Brigade commander,Brigade rating,Name,Arm\nA,Amey,0,1/14,inf")
    assert generals(roster) == [("brigade", "Amey", 0)]


def test_a_rating_that_is_troop_quality_is_an_extra_column():
    assert army("Name,Arm,Rating\nGuard,inf,Elite")[1].extra == {"Rating": "Elite"}


def test_repeated_names_are_all_kept():
    text = "Brigade,Name,Arm\nA,1st,inf\nA,1st,inf\nB,1st,inf"
    assert paths(army(text)) == ["1st < A", "1st < A", "1st < B"]
    assert [note.row for note in read_oob(text.encode()).notes] == [3]


@pytest.mark.parametrize(
    ("regiment", "cell", "name"),
    [
        ("", "1944-01-01", "1/44"),
        ("", "Jan-44", "1/44"),
        ("", "févr.-14", "2/14"),
        ("14e", "14-Jan", "1/14"),
        ("14e", "2026-02-14", "2/14"),
        ("24e", "01/03/2024", "3/24"),
        ("44e", "16072", "1/44"),
    ],
)
def test_a_name_that_became_a_date_is_restored_when_certain(regiment, cell, name):
    assert army(f"Regiment,Name,Arm\n{regiment},{cell},inf").members[-1].name == name


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Name,Arm,Formation\na,infantery\nb,inf,colum\n,inf\nc,\n2026-02-06,art",
            {2: "mean “infantry”", 3: "mean “column”", 4: "no name", 5: "no arm", 6: "2/6 or 6/2"},
        ),
        (f"Name,Arm\n{'x' * 61},inf\n#REF!,inf", {2: "over 60", 3: "spreadsheet error"}),
        ("Name,Arm,Parent\nA,,B\nB,,A\nc,inf,A", {2: "under itself", 3: "under itself"}),
        ("Name,Arm,Parent\nLapisse,general\na,inf,Lapise", {3: "mean “Lapisse”"}),
        ("Name,Arm,Parent\nA,brigade\nA,brigade\nb,inf,A", {4: "row 2 or row 3"}),
        (
            "Name,Arm,Parent\nn0\n" + "".join(f"n{n + 1},inf,n{n}\n" for n in range(11)),
            {13: "over 10 levels"},
        ),
        ("Brigade,Name,Arm,Rating\nA,Ney,general,6\nA,Foy,general", {2: "0 to 5", 3: "“Ney”"}),
        ("Army,Name,Arm\nFrench,a,inf\nBritish,b,inf", {3: "second army"}),
    ],
)
def test_every_problem_is_reported_with_its_row(text, expected):
    problems = read_oob(text.encode()).problems
    assert [problem.row for problem in problems] == list(expected)
    for problem in problems:
        assert expected[problem.row] in problem.text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("1/14,infantry", "no header row"),
        ("Title\nName,Armm\na,inf", "row 2 has no “Arm” column. Is “Armm”"),
        ("Name,Arm", "no units"),
    ],
)
def test_whole_file_faults(text, cause):
    with pytest.raises(Refused, match=cause):
        read_oob(text.encode())


def test_the_first_sheet_with_a_header_is_read_and_the_next_is_mentioned():
    book = Workbook()
    for title in ("French", "British"):
        book.create_sheet(title).append(["Name", "Arm"])
        book[title].append([f"{title} Guard", "infantry"])
    book.save(file := io.BytesIO())
    reading = read_oob(file.getvalue())
    assert paths(reading.roster) == ["French Guard"]
    assert "“British”" in reading.notes[0].text


def test_an_export_skips_the_gone_and_finds_later_parents():
    unit = Member("=1+1", 3, arm=Arm.INFANTRY)
    members = (Roster()[0], unit, replace(unit, gone=True), Member("A", 0, Level.BRIGADE))
    data = write_oob(Roster((*members, Member("Rifles", 0, arm=Arm.INFANTRY))))
    assert b"A,'=1+1,infantry" in data
    assert paths(army(data)) == ["=1+1 < A", "Rifles"]


def test_twin_bodies_are_exported_with_keys():
    twin, unit = Member("A", 0, Level.BRIGADE), Member("1st", 1, arm=Arm.INFANTRY, commander="Foy")
    roster = Roster((Roster()[0], twin, unit, twin, replace(unit, parent=3), twin))
    assert army(write_oob(roster)) == roster


def test_five_thousand_units():
    rows = "".join(f"B{n // 10},U{n},infantry\n" for n in range(5000))
    assert len(read_oob(f"Brigade,Name,Arm\n{rows}".encode()).roster.units()) == 5000


@pytest.mark.parametrize("number", [0, 1])
def test_the_examples(number):
    roster = army(example(number))
    assert len(roster.units()) == 8
    assert [(level, rating) for level, _, rating in generals(roster)] == [
        ("army", 4),
        ("division", 3),
        ("brigade", 3),
        ("brigade", 2),
    ]


def test_arms_as_typed():
    assert [ARMS.read(arm.value) for arm in Arm] == list(Arm)
    assert ARMS.read("ARTILLERIE A CHEVAL") == Arm.HORSE_ARTILLERY
    [problem] = read_oob(b"Name,Arm\na,balloon").problems
    assert "Use one of: infantry" in problem.text


def test_the_command():
    good = in_process("oob", "-", stdin=SAMPLE.replace(b",", b";"))
    assert (good.exit_code, good.stdout) == (0, SAMPLE.decode().replace("\r\n", "\n"))
    for text, cause in (("Name,Arm\na,boat", "Row 2: problem"), ("%PDF", "Save it as .xlsx")):
        bad = in_process("oob", "-", stdin=text)
        assert (bad.exit_code, bad.stdout) == (1, "")
        assert cause in bad.stderr


def test_the_command_names_an_encoding_that_is_not_unicode():
    text = "Division,Name,Arm\n1ÈRE DIVISION,1/27,infantry\n"
    windows, unicode = (in_process("oob", "-", stdin=text.encode(e)) for e in ("cp1252", "utf-8"))
    assert (windows.exit_code, windows.stdout) == (0, unicode.stdout)
    assert "1ÈRE DIVISION" in windows.stdout
    assert "read as Windows-1252" in windows.stderr
    assert "read as" not in unicode.stderr


def test_with_no_name_column_the_regiment_names_the_unit_and_a_note_says_so():
    reading = read_oob(b"Regiment,Arm\n5th Hussars,hussars\n,guns")
    assert reading.roster[1].name == "5th Hussars"
    assert [problem.row for problem in reading.problems] == [3]
    assert "no “Name” column" in reading.notes[0].text
