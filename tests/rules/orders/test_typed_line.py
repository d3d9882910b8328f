import pytest

from rules.orders.model.post import Doing
from rules.orders.names import Doubt, Names, key_of, labels
from rules.orders.typed_line import LineReader
from rules.refusals import Malformed
from tests.rules.orders.field import ARMS, VERBS, first_turn, roster

NAMESAKES = """
: army
  1st Division: division
    1st Bn: infantry
    Guard: infantry
    Picket: infantry
    Picket: infantry
  2nd Division: division
    1st Bn: infantry
  Guard: cavalry
  1st Battery of Howitzers: artillery
  2nd Battery of Howitzers: artillery
"""


async def marked(line, **settings):
    field = await first_turn(**settings)
    field.mark(line)
    marks = {name: field.marker(name) for name in field.names(field.army.units())}
    return {name: marker for name, marker in marks.items() if marker}


async def doubt_at(line, **settings):
    with pytest.raises(Doubt) as raised:
        await marked(line, **settings)
    return line[slice(*raised.value.span)], raised.value.candidates


async def test_an_unclear_exception_is_asked_about():
    assert (await doubt_at("all except Husars move"))[0] == "Husars"
    assert (await doubt_at("Lefrank except 1/44 move"))[0] == "Lefrank"
    for line in ("all except move", "except guns move", "all move except guns fire"):
        with pytest.raises(Malformed, match="UNFINISHED_ENTRY"):
            await marked(line)


async def test_later_entries_win():
    marks = await marked("Hussars rest; all move; guns fire; 1/44 2/44 form")
    assert {name: marker for name, marker in marks.items() if marker is not Doing.MOVE} == {
        "1/44": Doing.FORM,
        "2/44": Doing.FORM,
        "Foot Battery": Doing.FIRE,
        "Horse Battery": Doing.FIRE,
    }
    assert len(marks) == 9


@pytest.mark.parametrize(
    "line",
    [
        "1/16L 2/16L fall back",
        "FALL BACK 1/16l, 2-16l;",
        "1/16L and 2/16L: fall back",
        "1/16L fall back, 2/16L fall back",
        "1/16L fall back\n2/16L fall back",
        "16e leger fall back",
        "brigade lapisse fall back",
        "Lapisse fall back",
        "all except Lefranc, Durosnel, Sappers and the guns fall back",
        "1st Division but Lefranc Sappers guns fall back",
        "fall back Lapisse Lefranc sauf 1/44 et 2/44",
        "Lapisse Lefranc fall back, except for Lefranc",
    ],
)
async def test_ways_of_saying_the_same(line):
    assert await marked(line) == {"1/16L": Doing.FALL_BACK, "2/16L": Doing.FALL_BACK}


@pytest.mark.parametrize("line", ["1/44", "move", "move 1/44 fire", "all move; Hussars"])
async def test_an_entry_needs_units_and_one_marker(line):
    with pytest.raises(Malformed, match="UNFINISHED_ENTRY"):
        await marked(line)


@pytest.mark.parametrize(
    ("line", "typed", "meant"),
    [
        ("all move; Husars charge", "Husars", "Hussars"),
        ("1/44 2/45 fire", "2/45", "2/44"),
        ("Hussars chrage", "chrage", "charge"),
        ("Brigade Lapise move", "Brigade Lapise", "Brigade Lapisse"),
    ],
)
async def test_a_near_miss_is_a_question(line, typed, meant):
    doubted, candidates = await doubt_at(line)
    assert (doubted, candidates[0]) == (typed, meant)


@pytest.mark.parametrize("name", ["1st Bn", "Guard", "Picket"])
async def test_a_repeated_name_is_a_question_whose_answers_each_name_one_unit(name):
    _typed, candidates = await doubt_at(f"{name} fire", outline=NAMESAKES)
    assert len(candidates) == 2
    for candidate in candidates:
        assert await marked(f"{candidate} fire", outline=NAMESAKES) == {candidate: Doing.FIRE}


async def test_half_a_name_is_not_read_as_a_division_and_all_the_guns():
    typed, candidates = await doubt_at("2nd battery fire", outline=NAMESAKES)
    assert (typed, candidates[0]) == ("2nd battery", "2nd Battery of Howitzers")


def test_every_member_has_its_own_label_and_a_nameless_army_none():
    army = roster(NAMESAKES)
    found = labels(army)
    assert len(set(map(key_of, found.values()))) == len(army.members)
    assert found[0] == ""
    with pytest.raises(Doubt):
        Names(army, army.under()).find("?")


async def test_another_players_unit_is_neither_marked_nor_suggested():
    field = await first_turn()
    reader = LineReader(field.army.roster, field.army.units(field["Lefranc"]), VERBS, ARMS)
    with pytest.raises(Doubt) as raised:
        reader.read("Hussars charge")
    assert "Hussars" not in raised.value.candidates
