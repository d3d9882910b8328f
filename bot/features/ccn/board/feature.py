"""What the board game brings to the bot."""

from bot.feature import Feature
from bot.features.ccn.board import (
    command_panel,
    commands,
    computer,
    entrance,
    hand,
    questions,
    story,
    words,
)
from bot.features.ccn.board.command_pages import attacking, moving, prompt
from bot.features.ccn.board.matches.modules import MODULES as MATCH_MODULES
from bot.features.ccn.board.scenarios import words as scenario_words
from bot.features.ccn.board.setup.links import START
from bot.features.ccn.board.setup.modules import MODULES as SETUP_MODULES
from bot.features.ccn.board.special import in_play, mother_russia
from bot.features.ccn.combat_modules import COMBAT_MODULES
from bot.features.ccn.kinds import BOARD
from bot.gateway import group
from bot.i18n import N_

BOARD_GAME = Feature(
    kind=BOARD,
    title=N_("Commands & Colors, played here"),
    help=N_(
        "`/board start` begins a whole game, with no board of your own. `/board turn` opens your "
        "turn, and `/board hand` your cards. `/board results` has the server's ratings."
    ),
    short_title=N_("C&C, played here"),
    ways=START.show,
    buttons=entrance.status_buttons,
    commands=[
        group(
            "board",
            N_("A whole game of Commands & Colors"),
            commands.start,
            commands.turn,
            commands.hand,
            commands.results,
        )
    ],
    modules=[
        *COMBAT_MODULES,
        attacking,
        moving,
        prompt,
        command_panel,
        computer,
        entrance,
        hand,
        *MATCH_MODULES,
        questions,
        *SETUP_MODULES,
        in_play,
        mother_russia,
        story,
        scenario_words,
        words,
    ],
    home=hand.turn_panel,
    begun_by=N_("`/board start`"),
)
