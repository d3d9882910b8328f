"""What the channel and a player are shown as a game ends: its score, and where to go next."""

from bot.engine import GameView
from bot.features.ccn.board.matches.rematch import rematch_button
from bot.features.ccn.board.matches.report import report_button
from bot.features.ccn.board.matches.results import results_button
from bot.features.ccn.board.matches.score import score_note
from bot.features.ccn.kinds import BOARD
from bot.message import Note
from bot.screens import Afterwards, Scene, reports
from rules.ccn.board.match import GameScored


@reports
def _scored(event: GameScored, scene: Scene) -> Note:
    return _ending(event, scene)


def _finished(game: GameView) -> Note:
    return _ending(game.own.verdict, Scene(game))


def _ending(verdict: GameScored | None, scene: Scene) -> Note:
    return Note(
        Note(score_note(verdict, scene), rematch_button(scene.game_id, verdict))
        if verdict and verdict.games
        else None,
        report_button(scene.game_id),
        results_button(scene.game_id),
    )


FINISHED = Afterwards(BOARD, _finished, report_button)
