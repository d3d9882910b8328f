"""A whole seeded game on the board with no bot, in which each player is given only his view."""

import random
from collections.abc import Iterator

from rules.ccn.board.computer.answers import answer
from rules.ccn.board.play.contest import BoardView, Contest
from rules.ccn.board.play.turn import Deal, Decided
from rules.scripted import ScriptedTable, at_once
from rules.table import Interval, Party
from rules.view import Context, Viewer

PARTIES = (Party("south"), Party("north"))


def computer(weights):
    return lambda question, view, _chance: answer(question, view, weights)


def turns(scenario, players, seed) -> Iterator[Contest]:
    """Yield the game after each turn. A player is a function of a question, a view and chance."""
    chance = random.Random(seed)

    def answering(question):
        player = players[PARTIES.index(question.to)]
        return player(question, view_for(question.to, table), chance)

    table = ScriptedTable(lambda sides: chance.randint(1, sides), answering)
    table.state = None
    result = at_once(Deal(scenario, PARTIES, None).play(table))
    while not isinstance(result, Decided):
        table.published = None
        table.state, turn = at_once(result.follow(Interval(table), None))
        result = at_once(turn.play(table))
        yield result.contest


def view_for(party, table) -> BoardView | None:
    published = (table.published,) if table.published else ()
    return table.state and table.state.view(
        Viewer(frozenset({party})), Context(published=published)
    )
