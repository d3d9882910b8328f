import io
from dataclasses import replace

import pytest
from PIL import Image, ImageChops

from bot.features.ccn.board.picture import board_picture, codes, grid, legend_picture, marks
from bot.features.ccn.board.picture.pen import ENLARGEMENT
from bot.features.ccn.board.picture.window import window_on
from rules.ccn.board.battlefield import Battlefield, Block
from rules.ccn.board.country import Barrier, Country
from rules.ccn.board.goals import Exit, Hold, Objective
from rules.ccn.board.hexes import (
    BY_LABEL,
    HEXES,
    NORTH,
    SIDES,
    SOUTH,
    Direction,
    Section,
    neighbours,
    offset,
    sections,
)
from rules.ccn.board.progress import Stroke, Trace
from rules.ccn.terrain import Terrain
from rules.ccn.troops import ALL_TROOPS, Army, Kind
from rules.ccn.units import Unit
from scripts.benchmarks.board import forget

C3, D3, G7 = (BY_LABEL[label] for label in ("C3", "D3", "G7"))
TROOPS = {troops.kind: troops for troops in reversed(ALL_TROOPS)}
LINE = Block(SOUTH, Unit.fresh(TROOPS[Kind.LINE]), 4)
BARE = Battlefield(Country(), {}, 5)


def seen(field, viewer=SOUTH, **shown):
    """In grey, and 560 pixels wide."""
    image = Image.open(io.BytesIO(board_picture(field, viewer, **shown).draw())).convert("L")
    return image.resize((560, 560 * image.height // image.width))


def differ(one, other):
    """By more than a change of palette could account for."""
    return ImageChops.difference(one, other).getextrema()[1] > 50


def all_differ(images):
    return all(differ(one, other) for n, one in enumerate(images) for other in images[:n])


def test_every_kind_and_army_has_a_code_of_its_own():
    assert len({codes.KINDS[kind] for kind in Kind if kind is not Kind.LEADER}) == len(Kind) - 1
    assert len({codes.ARMIES[army] for army in Army}) == len(Army)


@pytest.mark.slow
def test_every_kind_looks_different_in_grey():
    units = (Unit(troops, 3) for troops in TROOPS.values())
    assert all_differ([seen(BARE.placing({C3: replace(LINE, unit=unit)})) for unit in units])


@pytest.mark.parametrize("blocks", [{}, {C3: LINE}], ids=["empty", "occupied"])
def test_every_terrain_looks_different_in_grey(blocks):
    countries = [Country({C3: terrain}) for terrain in Terrain]
    countries += [Country(barriers={C3: barrier}) for barrier in Barrier if not blocks]
    countries += [Country(works={C3: (direction,)}) for direction in Direction]
    assert all_differ([seen(Battlefield(country, blocks, 5)) for country in countries])


def test_every_state_of_a_unit_shows():
    led = LINE.changed(leader=True)
    states = [LINE, LINE.changed(blocks=3), LINE.changed(in_square=True), led]
    states += [replace(LINE, side=NORTH), replace(led, leader_ordered=True)]
    states += [replace(LINE, ordered=True), replace(LINE, ordered=True, has_battled=True)]
    assert all_differ([seen(BARE.placing({C3: block})) for block in states])


def test_every_mark_shows_between_neighbours():
    field = BARE.placing({C3: LINE, D3: replace(LINE, side=NORTH)})
    images = [seen(field), seen(field, lit=[C3])]
    images += [seen(field, trail=[Trace(stroke, SOUTH, C3, D3)]) for stroke in Stroke]
    for sides in ([SOUTH], [NORTH], SIDES):
        images.append(seen(replace(field, objectives=tuple(Objective(s, (C3,)) for s in sides))))
    assert all_differ(images)


def test_worth_exits_and_places_are_drawn_and_told():
    a3 = BY_LABEL["A3"]
    goals = [Objective(SOUTH, (C3,), scored, worth) for scored in (0, 1) for worth in (1, 2, 3)]
    fields = [BARE, *(replace(BARE, objectives=(each,)) for each in goals)]
    fields += [replace(BARE, exits=(Exit(side, hexes=(a3,)),)) for side in SIDES]
    fields += [replace(BARE, country=Country(names={C3: name})) for name in ("Mill", "Farm")]
    assert all_differ([seen(field, focus=[a3, C3]).crop((0, 0, 560, 440)) for field in fields])
    field = replace(
        BARE,
        country=Country(names={C3: "Mill", D3: "Mill", G7: "Far {farm}"}),
        objectives=(Objective(SOUTH, (C3, D3), worth=2, test=Hold.ANY),),
        exits=(Exit(NORTH, (3, 1), hexes=(a3,)),),
    )
    assert board_picture(field, SOUTH).alt_text.endswith(
        "The near side scores 2 banners for any of C3 D3 held. The far side scores 3 banners for "
        "the next unit to leave by A3. Places: C3 D3 Mill, G7 Far {farm}."
    )
    assert "farm" not in board_picture(field, SOUTH, focus=[C3]).alt_text


def test_a_name_in_every_hex_leaves_most_of_the_picture_to_the_board():
    field = replace(BARE, country=Country(names={place: f"{place} " * 20 for place in HEXES}))
    assert seen(field).height < 1.4 * seen(BARE).height


@pytest.mark.parametrize("viewer", SIDES)
def test_a_close_up_shows_the_whole_of_each_hex_in_its_focus(viewer):
    for focus in zip(HEXES, HEXES[::-1], strict=True):
        for hexes in (focus, focus[:1]):
            left, top, right, bottom = window_on(hexes, viewer)
            assert 0 <= left < right <= grid.WIDTH
            assert 0 <= top < bottom <= grid.HEIGHT
            for x, y in (grid.centre(place, viewer) for place in hexes):
                assert left + grid.HALF <= x <= right - grid.HALF
                assert top + grid.PEAK <= y <= bottom - grid.PEAK


def test_a_close_up_has_its_piece_in_the_right_place_and_leaves_out_the_rest():
    def changed(place):
        near, bare = seen(BARE.placing({place: LINE}), focus=[G7]), seen(BARE, focus=[G7])
        return ImageChops.difference(near, bare).point(lambda grey: grey > 50).getbbox()

    left, _top, right, _bottom = changed(G7)
    assert (left + right) / 2 == pytest.approx(280, abs=3)
    assert right - left > 80
    assert changed(C3) is None


def test_names_can_be_read_on_a_phone():
    """The height of a name's letters, in pixels, when the picture is 330 wide."""

    def height(sprite, colour, focus):
        letters = sprite.enlarged.convert("L").point(lambda grey: 255 * (abs(grey - colour) < 30))
        solid = sprite.enlarged.getchannel("A").point(lambda alpha: 255 * (alpha == 255))
        _left, top, _right, bottom = ImageChops.multiply(letters, solid).getbbox()
        window = window_on(focus, SOUTH)
        return (bottom - top) / ENLARGEMENT * 330 / (window.right - window.left)

    centre = [place for place in HEXES[:60] if Section.CENTRE in sections(place, SOUTH)]
    assert height(marks.name_tag("H4"), 37, neighbours(G7)) >= 12
    assert height(marks.name_tag("H4", lit=True), 255, centre) >= 9


def test_each_side_sees_its_own_edge_at_the_bottom():
    field = BARE.placing({C3: LINE})
    assert differ(seen(field, SOUTH), seen(field, NORTH))
    assert grid.centre(C3, SOUTH)[1] > grid.HEIGHT / 2 > grid.centre(C3, NORTH)[1]


@pytest.mark.parametrize("viewer", SIDES)
def test_works_are_on_the_hexside_that_they_protect(viewer):
    for neighbour in neighbours(C3):
        direction = next(each for each in Direction if each.step == offset(C3, neighbour))
        first = grid.hexside(direction, viewer)
        (x, y), (to_x, to_y) = (grid.CORNERS * 2)[first : first + 2]
        here = grid.centre(C3, viewer)
        assert grid.centre(neighbour, viewer) == (here[0] + x + to_x, here[1] + y + to_y)


def test_a_redraw_keeps_nothing_of_the_picture_before():
    picture = board_picture(BARE.placing({C3: LINE}), SOUTH)
    forget()
    fresh = picture.draw()
    trail = [Trace(Stroke.MOVE, SOUTH, C3, G7)]
    board_picture(BARE.placing({G7: LINE}), SOUTH, trail=trail, lit=[D3]).draw()
    assert picture.draw() == fresh


def test_what_is_no_hex_or_goes_nowhere_is_ignored():
    odd = board_picture(BARE, SOUTH, trail=[Trace(Stroke.RETREAT, SOUTH, C3, C3)], lit=[-1])
    assert odd.draw() == board_picture(BARE, SOUTH).draw()


def test_a_crowded_board_and_the_key_are_small_files():
    country = Country(dict(zip(HEXES, list(Terrain) * 11, strict=False)))
    blocks = {
        place: Block(place % 2, Unit.fresh(troops), 4)
        for place, troops in zip(HEXES[::2], ALL_TROOPS, strict=False)
    }
    for picture in (board_picture(Battlefield(country, blocks, 5), NORTH), legend_picture()):
        assert len(picture.draw()) < 250_000
        assert len(picture.alt_text) <= 1024
