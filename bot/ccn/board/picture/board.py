"""The board, put together from its backdrop and sprites."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from bot.ccn.board.picture import grid, marks, scenery
from bot.ccn.board.picture.arrows import Arrow, arrow
from bot.ccn.board.picture.backdrop import backdrop
from bot.ccn.board.picture.counters import counter
from bot.ccn.board.picture.pen import XY, Sprite, between, small_png
from bot.i18n import _
from bot.ui.note import Picture
from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.hexes import HEXES, SIDES, Hex, label
from rules.ccn.board.progress import Trace

_EMBLEM_DROP = 36


def board_picture(
    field: Battlefield, viewer: int, *, trail: Sequence[Trace] = (), lit: Collection[Hex] = ()
) -> Picture:
    """With the viewer's edge at the bottom. Anything in `lit` that is no hex is ignored."""
    choices = sorted(set(lit).intersection(HEXES))
    drawing = partial(_draw, field, viewer, tuple(trail), choices)
    return Picture("board.png", _alt_text(field, viewer, choices), drawing)


def _alt_text(field: Battlefield, viewer: int, lit: Sequence[Hex]) -> str:
    near, far = (", ".join(map(label, field.of(side))) or "–" for side in (viewer, 1 - viewer))
    text = _("The board. Near side: {near}. Far side: {far}.", near=near, far=far)
    if not lit:
        return text
    return _("{board} Choices: {hexes}.", board=text, hexes=", ".join(map(label, lit)))


def _draw(field: Battlefield, viewer: int, trail: Sequence[Trace], lit: Sequence[Hex]) -> bytes:
    sheet = backdrop(field.country, viewer)
    for sprite, at in _layers(field, viewer, trail, lit):
        sprite.stamp(sheet, at)
    return small_png(sheet)


def _layers(
    field: Battlefield, viewer: int, trail: Sequence[Trace], lit: Sequence[Hex]
) -> Iterator[tuple[Sprite, XY]]:
    """From the bottom up, so that nothing hides a counter or a name."""
    centres = {place: grid.centre(place, viewer) for place in HEXES}
    arrows = [_arrow(trace, viewer) for trace in trail if trace.start != trace.end]
    mixed = [len({b.unit.troops.army for b in field.of(side).values()}) > 1 for side in SIDES]
    for place in lit:
        yield marks.highlight(), centres[place]
    for place, directions in field.country.works.items():
        for direction in directions:
            yield scenery.works(grid.hexside(direction, viewer)), centres[place]
    for each, at in arrows:
        yield each.shaft, at
    for place, block in sorted(field.blocks.items()):
        x, y = centres[place]
        yield scenery.emblem(field.country.at(place)), (x, y + _EMBLEM_DROP)
        for sprite in counter(block, with_army=mixed[block.side]):
            yield sprite, (x, y)
    for objective in field.objectives:
        for place in objective.hexes:
            yield marks.objective(objective.side, scored=objective.scored), centres[place]
    for each, at in arrows:
        yield each.head, at
    for place, at in centres.items():
        yield marks.name_tag(label(place), lit=place in lit), at


def _arrow(trace: Trace, viewer: int) -> tuple[Arrow, XY]:
    start, end = grid.centre(trace.start, viewer), grid.centre(trace.end, viewer)
    return arrow(trace.stroke, end[0] - start[0], end[1] - start[1]), between(start, end, 0.5)
