"""The computer as a player on the board: its name, its level and its answers."""

from bot.features.ccn.kinds import BOARD
from bot.i18n import N_
from bot.message import Words, name
from bot.screens import ComputerName, HouseSettings, Setting
from rules.ccn.board.computer.level import BoardSettings, Level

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
