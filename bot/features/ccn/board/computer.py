"""The computer as a player on the board: its name, its level and its answers."""

from fractions import Fraction
from functools import partial

from bot.engine import ComputerAnswers, GameView, Mix, PromptView, WaitView
from bot.features.ccn.kinds import BOARD
from bot.i18n import N_
from bot.message import Words, name
from bot.screens import ComputerName, HouseSettings, Setting
from bot.workers import off_the_loop
from rules.ccn.board.computer.answers import answer
from rules.ccn.board.computer.level import BoardSettings, Level, level_in
from rules.ccn.board.computer.weights import WEIGHTS
from rules.ccn.board.play.contest import BoardView
from rules.ccn.board.play.turn import Turn

NAME = ComputerName(BOARD, N_("the computer general"))
LEVEL_WORDS = Words({Level.EASY: N_("easy"), Level.HARD: N_("hard")})
SETTINGS = HouseSettings(
    BoardSettings,
    Setting(
        "level",
        N_("The computer's level"),
        N_("so that it plays as well as it can for an absentee"),
        lambda: {name(level): level for level in Level},
    ),
)


async def _answer(game: GameView, wait: WaitView, prompt: PromptView) -> Mix:
    assert isinstance(game.own, BoardView)
    thinking = partial(answer, prompt.question, game.own, WEIGHTS[level_in(game.house)])
    return [(await off_the_loop(thinking, features=False), Fraction(1))]


PLAYS_TURNS = ComputerAnswers(Turn, _answer)
