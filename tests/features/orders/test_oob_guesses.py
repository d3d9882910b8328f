"""Headings, sizes and zeros as people write them, and the note that each guess leaves."""

import pytest

from bot.features.orders.armies.oob import read_oob
from rules.orders.oob.headings import level_in
from rules.orders.oob.hints import Hints
from tests.harness.oob import army, generals, paths


def notes(text, row):
    return " ".join(note.text for note in read_oob(text.encode()).notes if note.row == row)


@pytest.mark.parametrize(
    ("name", "level"),
    [
        ("VI Army Corps", "corps"),
        ("3e Corps d'armée", "corps"),
        ("Right Wing", "corps"),
        ("Right Wing Brigade", "brigade"),
        ("Brigade de l'aile droite", "brigade"),
        ("Corps Cavalry Brigade", "brigade"),
        ("Brigade Colonel Aubry", "brigade"),
        ("2nd Division (3 brigades)", "division"),
        ("Division of the Army of Italy", "division"),
        ("Général de division Aubry", "division"),
        ("Armée de réserve", "army"),
        ("Army Reserve", None),
        ("Réserve de l'armée", None),
    ],
)
def test_a_headings_level_is_what_its_name_stands_for(name, level):
    assert level_in(name) == level


@pytest.mark.parametrize("second", ["VII Corps", "VII Army Corps"])
def test_army_corps_stand_side_by_side(second):
    roster = army(f"Name,Arm\nVI Army Corps,\na,inf\n{second},\nRight Wing Brigade,\nb,inf")
    assert paths(roster) == ["a < VI Army Corps", f"b < Right Wing Brigade < {second}"]


def test_a_heading_with_no_level_is_above_what_follows_it():
    text = (
        "Name,Arm\nI Corps,\n3rd Division,\nAvant-garde,\na,inf\n"
        "Reserve,\nBrigade Aubry,\nb,inf\nCorps Artillery,\nc,guns"
    )
    assert paths(army(text)) == [
        "a < Avant-garde < 3rd Division < I Corps",
        "b < Brigade Aubry < Reserve < I Corps",
        "c < Corps Artillery < I Corps",
    ]
    assert "heading: division" in notes(text, 6)


def test_a_unit_whose_arm_was_forgotten_is_no_heading():
    [problem] = read_oob(b"Name,Arm\n2nd Guards,\na,inf").problems
    assert "has no arm" in problem.text


def test_guns_that_end_a_listed_brigade_go_to_the_division():
    text = "Name,Arm\n3rd Division,\nA Brigade,\na,inf\nb,guns\nc,inf\nd,guns"
    assert paths(army(text))[1:] == [
        "b < A Brigade < 3rd Division",
        "c < A Brigade < 3rd Division",
        "d < 3rd Division",
    ]
    assert "outside A Brigade" in notes(text, 7)


@pytest.mark.parametrize(
    "text",
    [
        "Name,Type,Commander,Parent\nI,corps,,\nDepot,division,Aubry,I\na,inf,,I",
        "Name,Type,Commander,Corps\n,,,I\nDepot,division,Aubry,I\na,inf,,I",
    ],
)
def test_a_body_with_no_units_is_kept_with_its_general(text):
    roster = army(text)
    assert [member.name for member in roster.members] == ["", "I", "Depot", "a"]
    assert generals(roster) == [("division", "Aubry", None)]
    assert "no units" in notes(text, 3)


def test_zero_is_no_body_but_is_a_rating():
    text = "Division,Brigade,Name,Arm,Rating\n0,0,Aubry,general,0\n2,1,a,inf,\n2,0,b,guns,"
    assert paths(army(text)) == ["a < 1 < 2", "b < 2"]
    assert generals(army(text)) == [("army", "Aubry", 0)]
    assert "read as none" in notes(text, 2)


@pytest.mark.parametrize("top", ["7,0", "7,-", "0,"])
def test_zero_is_no_parent_unless_a_row_has_that_key(top):
    roster = army(f"ID,Parent,Name,Type\n{top},North,army\n8,{top[0]},A,brigade\n9,8,a,inf")
    assert (roster[0].name, paths(roster)) == ("North", ["a < A"])


@pytest.mark.parametrize(
    ("typed", "arm", "is_noted"),
    [
        ("Light Infantry Bn.", "light_infantry", False),
        ("Regiment of Foot", "infantry", False),
        ("Régiment de hussards", "light_cavalry", False),
        ("Batterie d'artillerie à cheval", "horse_artillery", False),
        ("Compagnie du génie", "engineers", False),
        ("Cavalry Brigade", "cavalry", True),
        ("Bataillon", "infantry", True),
        ("Squadrons", "cavalry", True),
    ],
)
def test_an_arm_may_carry_its_size(typed, arm, is_noted):
    text = f"Name,Arm\na,{typed}"
    assert (army(text)[1].arm, bool(notes(text, 2))) == (arm, is_noted)


def test_an_arm_that_is_in_doubt_is_asked_about():
    doubts = read_oob(b"Name,Arm\na,Line battery\nb,Carabiniers\nc,CARABINIERS\nd,Company").doubts
    assert doubts.arms == ("Line battery", "Carabiniers", "Company")


@pytest.mark.parametrize(
    "text",
    [
        "Name,Arm\nAubry,Infantry Brigade\na,Infantry Battalion",
        "Name,Arm,Parent\nAubry,Infantry Brigade,\na,Infantry Battalion,Aubry",
        "Name,Arm,Brigade\nAubry,Infantry Brigade,Aubry\na,Infantry Battalion,Aubry",
    ],
)
def test_a_brigade_with_its_battalions_is_not_also_a_unit(text):
    roster = army(text)
    assert (paths(roster), roster[1].level) == (["a < Aubry"], "brigade")


@pytest.mark.parametrize("top", ["", "Truppe,Gattung\n", "Our army\n\nTruppe,Gattung\n"])
def test_no_row_is_lost_under_an_unknown_header_or_none(top):
    data = f"{top}1/8,Battalion\n2/8,infantry".encode()
    reading = read_oob(data, Hints({"name": 0, "arm": 1}))
    assert (paths(reading.roster), reading.problems) == (["1/8", "2/8"], ())


def test_a_regiment_column_holds_regiments_once_the_names_are_found():
    reading = read_oob(b"Regiment,Truppe,Arm\n8th,I,inf\n8th,II,inf", Hints({"name": 1}))
    assert paths(reading.roster) == ["I < 8th", "II < 8th"]
