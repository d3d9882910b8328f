import re
from pathlib import Path

import pytest

from bot.features.ccn.board.scenarios import MAX_BYTES, read_scenario, shipped, source
from bot.features.ccn.words import troops_text
from bot.i18n import speaking
from bot.message import name
from rules.ccn.board.goals import Objective
from rules.ccn.board.hexes import BY_LABEL as HEX
from rules.ccn.board.hexes import NORTH, SOUTH, Direction
from rules.ccn.terrain import Terrain
from rules.ccn.troops import ALL_TROOPS
from tests.rules.ccn.board.small_scenario import ADDED, SMALL

DOCS = Path(__file__).parents[4] / "docs" / "scenarios.md"


def read(text):
    scenario, problems, _encoding = read_scenario(text.encode())
    assert not problems
    return scenario


def refused(text):
    scenario, problems, _encoding = read_scenario(text.encode())
    assert scenario is None
    return problems


def test_the_example_in_the_manual():
    scenario = read(re.search(r"```text.*?```", DOCS.read_text("utf-8"), re.DOTALL)[0])
    field = scenario.field
    assert (scenario.title, scenario.names) == ("The Bridge at Orlac", ("British", "French"))
    assert (scenario.hands, scenario.first, field.to_win) == ((5, 4), NORTH, 4)
    assert field.country.at(HEX["D5"]) is Terrain.BRIDGE
    assert len(field.country.barriers) == 6
    assert field.country.works == {HEX["F3"]: (Direction.NE, Direction.NW)}
    assert field.objectives == (
        Objective(NORTH, (HEX["D5"],)),
        Objective(NORTH, (HEX["F3"], HEX["G3"])),
    )
    weak, led, alone = (field.blocks[HEX[each]] for each in ("H3", "G3", "E2"))
    assert (weak.side, weak.unit.blocks, weak.strength) == (SOUTH, 2, 2)
    assert (led.unit.blocks, led.unit.leader) == (4, True)
    assert troops_text(alone.unit.troops) == "British leader"


def test_four_are_shipped_with_the_simplest_first():
    assert [each.field.to_win for each in shipped().values()] == [3, 6, 8, 5]
    for key, scenario in shipped().items():
        assert read_scenario(source(key)).scenario == scenario


def test_ours_are_named_in_the_readers_language():
    with speaking("fr"):
        mill = shipped()["mill"]
    assert (mill.title, mill.names[0]) == ("Le moulin de Valdorna", "Grande-Bretagne")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_units_and_terrain_can_be_typed_as_they_are_shown(language):
    with speaking(language):
        for troops in ALL_TROOPS:
            field = read(f"{SMALL}{troops_text(troops)}: A1").field
            assert field.blocks[HEX["A1"]].unit.troops == troops
        for terrain in Terrain:
            assert read(f"{SMALL}{name(terrain)}: A1").field.country.at(HEX["A1"]) is terrain


SAVED = {
    "BOM": SMALL.encode("utf-8-sig"),
    "UTF-16": SMALL.encode("utf-16"),
    "Windows": SMALL.replace("\n", "\r\n").encode("cp1252"),
    "CR": SMALL.replace("\n", "\r").encode(),
    "smart punctuation": SMALL.replace("'", "’").replace('- "1809"', "– “1809”").encode(),
    "non-breaking spaces": SMALL.replace(" ", "\xa0").replace(":", "\u202f:").encode(),
    "separate accents": SMALL.replace("é", "e\u0301").encode(),
    "tight code fence": f"```{SMALL.strip()}```".encode(),
    "as large as allowed": SMALL.encode().ljust(MAX_BYTES),
}


@pytest.mark.parametrize("how", SAVED)
def test_however_it_was_saved(how):
    assert read_scenario(SAVED[how]).scenario == read(SMALL)


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b" " * (MAX_BYTES + 1), "at most 32 kB"),
        (b"\n", "empty"),
        (b'{\n "name": "Ostrel",\n "banners": 4\n}', "This is JSON"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not plain text"),
        (b"{\\rtf1\\ansi title: Mill}", "not plain text"),
    ],
    ids=["large", "empty", "JSON", "picture", "rich text"],
)
def test_a_file_that_is_refused_whole(data, says):
    ((line, text),) = read_scenario(data).problems
    assert line == 0
    assert says in text


@pytest.mark.parametrize(
    ("added", "says"),
    [
        ("forrest: A1", "Did you mean “forest”?"),
        ("Britsh line: A1", "Did you mean “British line”?"),
        ("{0} *bold*", "“{0} *bold*”"),
        ("British guards: A1", "army has: line, light infantry, rifles"),
        ("French dragoons: A1", "heavy cavalry"),
        ("leeder: A1", "Did you mean “leader”?"),
        ("British light cavalry A1 B1", "colon after “British light cavalry”"),
        ("forest: M2", "“M2” is not a hex"),
        ("forest:", "List the hexes"),
        ("hill: A1\nforest: A1", "A1 has other terrain"),
        ("field works: A1", "protected sides"),
        ("field works: A1 up", "The sides of a hex"),
        ("river: A1\nfield works: A1 NE", "impassable"),
        ("river rules: frozen", "The river rules are"),
        ("banners: 3", "Line 2 gives this already"),
        ("Iron Will: -1", "from 0 to 12"),
        ("line: A1", "army"),
        ("British Cossacks: A1", "The British army has no Cossacks"),
        ("British line: A1(5)", "from 1 to 4 blocks"),
        ("British line: A1(0)", "from 1 to 4 blocks"),
        ("British rifles: C2", "taken already, on line 11"),
        ("leader: C8", "taken already, on line 7"),
        ("leader: C2 C2", "taken already"),
        ("leader: A1(2)", "no blocks"),
        ("rugged hill: A1\nleader: A1", "impassable"),
        ("quarry: A1\nBritish foot artillery: A1", "cannot enter a sand quarry"),
        ("river: A1\nobjective: B1+A1", "impassable"),
        ("objectives: A1+B1 B1+A1", "that objective already"),
        ("river: B1 A2\nBritish line: A1", "can never reach each other"),
    ],
)
def test_an_error_has_its_line(added, says):
    ((line, text),) = refused(SMALL + added)
    assert line == ADDED + added.count("\n")
    assert says in text


@pytest.mark.parametrize(
    ("old", "new", "line", "says"),
    [
        ("#2", "x" * 60, 1, "1 to 60 characters"),
        ("banners: 3", "banners: 21", 2, "from 1 to 20"),
        ("banners: 3", "banners 3", 2, "colon after “banners”"),
        ("banners: 3", "baners: 3", 2, "Did you mean “banners”?"),
        ("south", "suoth", 8, "Did you mean “south”?"),
        ("south", "[Allies]", 8, "heading is"),
        ("\nnorth", "\ntop", 4, "heading is"),
        ("British line", "Britsh line", 11, "Did you mean “British line”?"),
        ("banners: 3", "", 0, "“banners: 5”"),
        ("banners: 3", "banners: 3\ncards: 4", 3, "belongs to a side"),
        ("first: north", "first: Green", 3, "The first player is"),
        ("cards: 4", "cards: 2", 6, "from 3 to 8"),
        ("cards: 5", "", 8, "“cards: 5”"),
        ("name: Red", "name:", 9, "1 to 24 characters"),
        ("name: Red", "name: BLUE", 4, "different names"),
        ("British line", "leader", 8, "needs a unit"),
        ("C2", " ".join(list(HEX)[:31]), 8, "at most 30"),
        ("C2", "C2 D2\nobjectives: C2 D2 C2+D2", 0, "win without moving"),
        (SMALL[SMALL.index("south") :], "", 0, "Each side needs a section"),
    ],
)
def test_a_setting_that_is_wrong_or_missing(old, new, line, says):
    (problem,) = refused(SMALL.replace(old, new))
    assert problem.line == line
    assert says in problem.text


def test_every_error_is_given_in_order():
    text = SMALL.replace("cards: 4", "cards: many") + "British lancers: Z1\nhill: A0 A10"
    assert [each.line for each in refused(text)] == [6, ADDED, ADDED, ADDED + 1, ADDED + 1]


@pytest.mark.parametrize("after", ["banners: 3", "first: north", "south", "C2"])
def test_a_comment_may_begin_with_a_digit(after):
    assert read(SMALL.replace(after, f"{after} #1st brigade: left")) == read(SMALL)


@pytest.mark.parametrize(("side", "leader"), [("Allies", "British"), ("Portuguese", "Portuguese")])
def test_a_lone_leader_is_of_the_sides_namesake_or_largest_army(side, leader):
    units = "Portuguese line: A1\nBritish line: C2 D2\nleader: E2"
    field = read(SMALL.replace("Red", side).replace("British line: C2", units)).field
    assert troops_text(field.blocks[HEX["E2"]].unit.troops) == f"{leader} leader"
