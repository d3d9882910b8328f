"""The after-action report of a very long game, and of games that a release began."""

import random
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

import pytest

from bot.engine import MAX_FILE, Entry, Member
from bot.engine.model import Game, Saved
from bot.engine.play.viewing import view_of
from bot.features.ccn.board.matches.report_file import report_file
from bot.features.ccn.board.scenarios import shipped
from bot.features.ccn.board.setup.founding import Pairing, Unnamed
from bot.workers import off_the_loop
from rules.ccn.board.play.questions import CommandUnits, Plan
from rules.scripted import ScriptedTable, at_once
from rules.table import EVERYONE, Interval
from tests.harness.random_player import answer
from tests.releases.frozen import HERE, reopened


def played_for(turns):
    """A game of the largest scenario, which nobody can win on banners, and its log."""
    chance, largest = random.Random(3), shipped()["heights"]
    scenario = replace(largest, field=replace(largest.field, to_win=99))
    pairing, alice = Pairing(scenario, 0, Unnamed.ONESELF), Member(1, "Alice")

    def reply(question):
        """Each side rests in one turn of two, or it would soon have no army."""
        rests = isinstance(question, CommandUnits) and table.state.turn % 4 > 1
        return Plan() if rests else answer(question, chance, table)

    table = ScriptedTable(lambda sides: chance.randint(1, sides), reply)
    result = at_once(pairing.opening().play(table))
    for _turn in range(turns):
        table.state, turn = at_once(result.follow(Interval(table), None))
        result = at_once(turn.play(table))
    game = Game(id=1, server_id=1, channel_id=1, number=1, kind="board", locale="en")
    pairing.new_game(alice).set_up(game, alice).state = result.contest
    at = datetime.fromtimestamp(0, UTC)
    return game, [Entry(number=1, at=at, audience=(EVERYONE,), events=table.events)]


def test_what_a_turn_keeps_is_small_and_leaves_the_games_document():
    game, _log = played_for(20)
    state, (_scenario, *turns) = game.state.put_away()
    assert (len(turns), state.chronicle.parts) == (20, ())
    assert sum(len(Saved(value=each).dump()) for each in turns) < 20 * 2500


@pytest.mark.long
async def test_a_worker_fits_a_hundred_turns_in_one_upload_with_every_board():
    game, log = played_for(100)
    written = await off_the_loop(partial(report_file, view_of(game), log, {}))
    assert (written.file.name, written.left_out) == ("game-1-report.html", 0)
    assert written.file.data.count(b"<img") == 100 + 3
    assert len(written.file.data) < MAX_FILE


@pytest.mark.slow
async def test_a_game_that_a_release_began_has_a_result_and_a_report_but_no_rematch():
    async with reopened(HERE / "0.1.0-full") as venues:
        venue, number = next(
            (venue, number)
            for venue in venues.values()
            for number, kind, status in venue.games()
            if (kind, status) == ("board", "open") and _turn_of(venue, number) > 2
        )
        alice = venue.alice
        page = await alice.press("Concede", await alice.type("game concede", game=number))
        assert page.buttons == ["After-action report", "Results"]
        html = venue.download(await alice.press("After-action report", page)).decode()
        assert "This game began before the board was kept" in html
        first = html.partition("<summary>Turn 1:")[2].partition("</details>")[0]
        assert "🃏" in first
        assert "<img" not in first
        assert "lost 1" in (await alice.press("Results", page)).text


def _turn_of(venue, number):
    found = "SELECT document FROM games WHERE server_id = ? AND number = ?"
    state = Game.load(venue.world.sql(found, venue.guild.id, number)[0][0]).state
    return state.turn if state else 0
