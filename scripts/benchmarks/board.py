"""Redrawing the board, against drawing it from nothing. Both include encoding the PNG."""

from bot.features.ccn.board.picture import arrows, backdrop, board_picture, counters, marks, scenery
from bot.features.ccn.board.scenarios import shipped
from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.hexes import SOUTH, neighbours
from rules.ccn.board.progress import Stroke, Trace
from scripts.benchmarks.timing import ratio


def forget() -> None:
    """Empties every cache of the picture's. Fonts stay loaded."""
    for module in (arrows, backdrop, counters, marks, scenery):
        for each in vars(module).values():
            if hasattr(each, "cache_clear") and each.__module__ == module.__name__:
                each.cache_clear()


def redraw_vs_draw(field: Battlefield) -> float:
    trail = [
        Trace(stroke, SOUTH, place, neighbours(place)[0])
        for stroke, place in zip(Stroke, field.of(SOUTH), strict=False)
    ]
    redraw = board_picture(field, SOUTH, trail=trail, lit=neighbours(trail[0].start)).draw

    def draw() -> bytes:
        forget()
        return redraw()

    redraw()
    return ratio(redraw, draw, number=2, turns=5)


def measure() -> dict[str, float]:
    """The worst of the shipped scenarios."""
    return {"redraw_vs_draw": max(redraw_vs_draw(each.field) for each in shipped().values())}
