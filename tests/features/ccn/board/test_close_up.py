"""What a player on a phone is shown as he chooses, and how his choices are grouped."""

import io
import re

import pytest
from PIL import Image

from bot.engine.play.viewing import view_of
from bot.features.ccn.board.command_pages.grouping import Option, by_bearing, menus_by_section
from bot.features.ccn.board.picture.grid import WIDTH
from rules.ccn.board.hexes import BY_LABEL, HEXES, NORTH, SIDES, SOUTH, distance, label
from tests.harness.board import CAVALRY, FLAG, NORTH_HAND, SKIRMISH, begun, turn, typed

G5 = BY_LABEL["G5"]


def choices(page):
    """The marked hexes of each picture."""
    return [set(each.split(", ")) for each in re.findall(r"Choices: ([^.]*)", page.text)]


def is_whole(world, page):
    return Image.open(io.BytesIO(world.download(page))).width == WIDTH


@pytest.mark.slow
async def test_ordering_moving_and_attacking_are_enlarged_and_lead_to_the_whole_board(world):
    await begun(world)
    alice = world.alice
    panel = await alice.press("Attack, centre")
    assert choices(panel) == [{"E3", "F4", "G1", "G3", "H4"}]
    assert not is_whole(world, panel)
    whole = await alice.press("Whole board", panel)
    assert is_whole(world, whole)
    panel = await alice.press("Back", whole)
    panel = await alice.choose(panel, "F4 line (4)", "H4 line (4)", "G3 light cavalry (3)")
    assert choices(panel) == [{"F4", "G3", "H4", "G5"}]

    page = await alice.choose(panel, "H4 line (4)", nth=1)
    assert not is_whole(world, page)
    assert re.search(
        r"Forward\n\[H5 🎯] \[I5 🎯]\n.*left\n\[G4 🎯]\n.*right\n\[I4]\n.*rear\n\[H3 🎯] \[I3]",
        page.text,
    )
    await world.restart()
    whole = await alice.press("Whole board", page)
    assert is_whole(world, whole)
    assert choices(whole) == choices(page) == [{"H5", "I5", "G4", "I4", "H3", "I3"}]
    panel = await alice.press("H5 🎯", await alice.press("Enlarge", whole))

    page = await alice.choose(panel, "H5 line (4) × G5 line (4)")
    assert not is_whole(world, page)
    page = await alice.press("Whole board", page)
    assert is_whole(world, page)
    await alice.press("Attack", page)
    assert is_whole(world, world.post_with("### Turn 1:"))


@pytest.mark.slow
async def test_both_flanks_get_a_picture_each_and_a_long_march_a_menu_each_way(world):
    scenario = SKIRMISH.replace("F4 H4", "A3 L4").replace("G3", "G4").replace("F6 G5", "A9")
    hand = ("grande_manoeuvre", "forward", "scout_left", "probe_right")
    await begun(world, south=hand, north=NORTH_HAND, scenario=scenario)
    panel = await world.alice.press("La Grande Manoeuvre")
    left, right = choices(panel)
    assert "A3" in left - right
    assert "L4" in right - left
    panel = await world.alice.choose(panel, "G4 light cavalry (3)")
    page = await world.alice.choose(panel, "G4 light cavalry (3)", nth=1)
    assert [menu.placeholder for menu in page.menus] == [
        "⬆️ Forward",
        "⬅️ To the left",
        "➡️ To the right",
        "⬇️ To the rear",
    ]
    progress = view_of(world.game()).own.progress
    assert sorted(each[:2] for each in page.options) == sorted(
        map(label, progress.ways(progress.picks[0]))
    )
    assert "G4 → G2" in (await world.alice.choose(page, "G2 open ground")).text


@pytest.mark.slow
async def test_a_reaction_and_a_retreat_are_chosen_on_an_enlarged_board(world):
    await begun(world, scenario=SKIRMISH.replace("F6 G5", "G5"))
    await world.alice.press("Attack, centre")
    await typed(world.alice, "F4xG5")
    world.load_dice(FLAG, CAVALRY, CAVALRY, CAVALRY)
    assert not is_whole(world, world.bob.dms[-1])
    page = await world.bob.press("Stand", world.bob.dms[-1])
    assert choices(page) == [{"F6", "G6"}]
    assert not is_whole(world, page)
    whole = await world.bob.press("Whole board", page)
    assert is_whole(world, whole)
    assert "Near side: G5" in whole.text
    await world.bob.press("G6", await world.bob.press("Back", whole))
    assert "G5 ↩️ G6" in world.post_with("### Turn 1:").text


@pytest.mark.slow
async def test_short_supply_among_many_units_has_a_menu_for_each_section(world):
    def row(number):
        return " ".join(f"{column}{number}" for column in "ABCDEFGHIJKL")

    scenario = SKIRMISH.replace("F4 H4", row(2)).replace("F6 G5", row(7))
    await begun(world, south=("short_supply", "forward", "rally", "elan"), scenario=scenario)
    page = await world.alice.press("Short Supply")
    assert [menu.placeholder for menu in page.menus] == [
        f"Choose: {where}" for where in ("on the left", "in the centre", "on the right")
    ]
    assert "Whole board" in page.buttons
    await world.alice.choose(page, "L7 French line (4)")
    assert "fall back to where?" in world.bob.dms[-1].text
    assert "L9" in world.bob.dms[-1].buttons


@pytest.mark.slow
async def test_a_unit_leaves_the_field_from_among_its_destinations(world):
    scenario = SKIRMISH.replace("G3", "C8").replace("cards: 4", "cards: 4\nexit: C9", 1)
    await begun(world, scenario=scenario)
    await world.alice.press("Forward")
    panel = await typed(world.alice, "C8 F4")
    page = await world.alice.choose(panel, "F4 line (4)", nth=1)
    assert "Leave the field" not in page.buttons
    page = await world.alice.choose(await turn(world.alice), "C8 light cavalry (3)", nth=1)
    panel = await world.alice.press("Leave the field", page)
    assert "Britain **1**" in panel.text
    assert "C8" not in re.search(r"Near side: [^.]*", panel.text)[0]


def test_each_side_has_its_own_forward_and_left():
    around = [place for place in HEXES if distance(G5, place) == 1]
    south, north = (
        [" ".join(map(label, group)) for group in by_bearing(G5, around, side).values()]
        for side in (SOUTH, NORTH)
    )
    assert south == ["F6 G6", "F5", "H5", "F4 G4"]
    assert north == ["G4 F4", "H5", "F5", "G6 F6"]


def test_the_longest_move_fits_its_menus():
    reach = [place for place in HEXES if 0 < distance(G5, place) <= 4]
    groups = by_bearing(G5, reach, SOUTH).values()
    assert sorted(place for group in groups for place in group) == reach
    assert max(map(len, groups)) <= 25


@pytest.mark.parametrize("side", SIDES)
def test_a_long_menu_is_split_by_section_and_then_by_hexes(side):
    def menus(options):
        found = menus_by_section(str, options, side, "Attack")
        assert sorted(v for menu in found for v, _label in menu.options) == sorted(
            each.value for each in options
        )
        assert all(len(menu.options) <= 25 for menu in found)
        return {menu.hint: {text for _value, text in menu.options} for menu in found}

    options = [Option(place, str(place), label(place)) for place in HEXES]
    assert list(menus(options[:25])) == ["Attack"]
    three = menus(options[:26])
    assert list(three) == ["Attack: on the left", "Attack: in the centre", "Attack: on the right"]
    assert ("A1" in three["Attack: on the left"]) == (side == SOUTH)
    assert all(re.search(r", \w\d–\w\d$", hint) for hint in menus(options))
