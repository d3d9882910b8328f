"""The board, put together from its backdrop and sprites."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from bot.features.ccn.board.picture import grid, marks, scenery
from bot.features.ccn.board.picture.alt_text import alt_text
from bot.features.ccn.board.picture.arrows import arrow
from bot.features.ccn.board.picture.backdrop import backdrop
from bot.features.ccn.board.picture.caption import captioned, places
from bot.features.ccn.board.picture.counters import counter
from bot.features.ccn.board.picture.liveries import Liveries, liveries
from bot.features.ccn.board.picture.pen import XY, Sprite, between, small_png
from bot.features.ccn.board.picture.window import Window, window_on
from bot.message import Picture
from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.hexes import HEXES, NORTH, SIDES, SOUTH, Hex, label
from rules.ccn.board.progress import Trace

InHexes = Iterator[tuple[Sprite, Hex]]


def board_picture(
    field: Battlefield,
    viewer: int,
    *,
    trail: Sequence[Trace] = (),
    lit: Collection[Hex] = (),
    focus: Collection[Hex] = (),
) -> Picture:
    """The board, with the viewer's edge at the bottom and any hexes in `lit` highlighted.

    With a `focus` it shows only the part around those hexes, enlarged.
    """
    window = window_on(focus, viewer)
    choices = [place for place in HEXES if place in lit and window.shows(place, viewer)]
    drawing = partial(_draw, field, viewer, tuple(trail), choices, window)
    return Picture("board.png", alt_text(field, viewer, choices, window), drawing)


def _draw(
    field: Battlefield, viewer: int, trail: Sequence[Trace], lit: Sequence[Hex], window: Window
) -> bytes:
    sheet = window.cut_from(backdrop(field.country, liveries(field), viewer))
    for sprite, at in _layers(field, viewer, trail, lit):
        window.stamp(sheet, sprite, at)
    shown = (place for place in HEXES if window.shows(place, viewer))
    return small_png(captioned(sheet, places(field.country, shown)))


def _layers(
    field: Battlefield, viewer: int, trail: Sequence[Trace], lit: Sequence[Hex]
) -> Iterator[tuple[Sprite, XY]]:
    """Yield each sprite and its place, lowest first, so that none hides a counter or a name."""

    def placed(sprites: InHexes) -> Iterator[tuple[Sprite, XY]]:
        return ((sprite, grid.centre(place, viewer)) for sprite, place in sprites)

    sides = liveries(field)
    yield from placed(_ground(field, lit))
    yield from placed(_exits(field, sides, viewer, lit))
    yield from _arrows(trail, viewer)
    yield from placed(_works(field, viewer))
    yield from placed(_counters(field, sides))
    yield from placed(_objectives(field, sides))
    yield from placed(_names(field, lit))


def _ground(field: Battlefield, lit: Sequence[Hex]) -> InHexes:
    for place in {*field.blocks, *lit}:
        yield scenery.emblem(field.country.at(place)), place
    for place in lit:
        yield marks.highlight(), place
    for place, name in field.country.names.items():
        if place not in field.blocks and place not in lit:
            yield marks.place_name(name), place


def _names(field: Battlefield, lit: Sequence[Hex]) -> InHexes:
    for place in HEXES:
        if place in lit and place not in field.blocks:
            yield marks.name_plate(label(place)), place
        else:
            yield marks.name_tag(label(place), lit=place in lit), place


def _works(field: Battlefield, viewer: int) -> InHexes:
    for place, directions in field.country.works.items():
        for direction in directions:
            yield scenery.works(grid.hexside(direction, viewer)), place


def _counters(field: Battlefield, sides: Liveries) -> InHexes:
    for side in SIDES:
        blocks = field.of(side)
        armies = {block.unit.troops.army for block in blocks.values()}
        for place, block in blocks.items():
            for sprite in counter(block, sides[side], with_army=len(armies) > 1):
                yield sprite, place


def _exits(field: Battlefield, sides: Liveries, viewer: int, lit: Sequence[Hex]) -> InHexes:
    exits = [(place, sides[each.side]) for each in field.exits for place in each.hexes]
    yield from ((marks.exit_rim(livery), place) for place, livery in exits if place not in lit)
    for place, livery in exits:
        yield marks.exit_arrow(livery, *grid.way_off(place, viewer)), place


def _objectives(field: Battlefield, sides: Liveries) -> InHexes:
    """One flag a side in each hex. Where a side's objectives overlap, it is the richest one's."""
    by_worth = sorted(field.objectives, key=lambda each: (each.worth, each.scored))
    wanted = {(place, each.side): each for each in by_worth for place in each.hexes}
    for (place, side), each in sorted(wanted.items()):
        above = side == NORTH and (place, SOUTH) in wanted
        yield marks.objective(sides[side], each.worth, scored=each.scored, above=above), place


def _arrows(trail: Sequence[Trace], viewer: int) -> Iterator[tuple[Sprite, XY]]:
    journeys = {(trace.start, trace.end) for trace in trail}
    for trace in trail:
        if trace.start != trace.end:
            start, end = grid.centre(trace.start, viewer), grid.centre(trace.end, viewer)
            across, down = end[0] - start[0], end[1] - start[1]
            answered = (trace.end, trace.start) in journeys
            yield arrow(trace.stroke, across, down, keeps_right=answered), between(start, end, 0.5)
