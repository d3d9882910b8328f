"""A game's next picture, against drawing it from nothing. Both include encoding the PNG."""

import random
import statistics
import timeit
from collections.abc import Iterator
from itertools import dropwhile, groupby, islice
from typing import Any

from bot.features.ccn.board.picture import (
    arrows,
    backdrop,
    board_picture,
    caption,
    counters,
    marks,
    scenery,
)
from bot.features.ccn.board.scenarios import shipped
from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.play.turn import Deal, Decided
from rules.ccn.board.progress import Trace
from rules.ccn.board.scenario import Scenario
from rules.scripted import ScriptedTable, at_once
from rules.table import Interval, Party, Question
from tests.harness.random_player import answer, progress_at

PICTURES, DRAWN_FROM_NOTHING = 30, 5
_PARTIES = (Party("south"), Party("north"))
Position = tuple[Battlefield, int, tuple[Trace, ...]]
"""The board, the side that is looking at it, and the arrows."""


def positions(scenario: Scenario) -> Iterator[Position]:
    """What is shown with each question of a seeded game."""
    chance, shown = random.Random(1805), list[Position]()

    def answering(question: Question[Any]) -> object:
        if table.published:
            progress = progress_at(table)
            shown.append((progress.field, _PARTIES.index(question.to), progress.trail))
        return answer(question, chance, table)

    table: Any = ScriptedTable(lambda sides: chance.randint(1, sides), answering)
    result: Any = at_once(Deal(scenario, _PARTIES, None).play(table))
    while not isinstance(result, Decided):
        table.state, turn = at_once(result.follow(Interval(table), None))
        result = at_once(turn.play(table))
        yield from shown
        shown.clear()


def forget() -> None:
    """Empties every cache of the picture's. Fonts stay loaded."""
    for module in (arrows, backdrop, caption, counters, marks, scenery):
        for each in vars(module).values():
            if hasattr(each, "cache_clear") and each.__module__ == module.__name__:
                each.cache_clear()


def seconds_to_draw(position: Position, *, from_nothing: bool = False) -> float:
    field, viewer, trail = position
    if from_nothing:
        forget()
    return timeit.timeit(board_picture(field, viewer, trail=trail).draw, number=1)


def redraw_vs_draw(scenario: Scenario) -> float:
    """From the first loss on. Each picture differs from the last, and is drawn once."""

    def strength(field: Battlefield) -> int:
        return sum(block.unit.blocks for block in field.blocks.values())

    changes = (position for position, _repeats in groupby(positions(scenario)))
    fighting = dropwhile(lambda each: strength(each[0]) == strength(scenario.field), changes)
    first, *later = islice(fighting, PICTURES + 1)
    seconds_to_draw(first, from_nothing=True)
    redraw = statistics.mean(map(seconds_to_draw, later))
    some = later[:: PICTURES // DRAWN_FROM_NOTHING]
    return redraw / statistics.mean(seconds_to_draw(each, from_nothing=True) for each in some)


def measure() -> dict[str, float]:
    """The worst of the shipped scenarios."""
    return {"redraw_vs_draw": max(map(redraw_vs_draw, shipped().values()))}
