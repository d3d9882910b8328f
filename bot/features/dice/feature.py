"""What the dice give the bot."""

import bot.features.dice.questions  # noqa: F401  (registers its wording)
from bot.engine.model.game import CHANNEL_DICE
from bot.feature import Feature
from bot.features.dice.cases import DiceCase
from bot.features.dice.commands import dice, roll
from bot.i18n import N_

DICE = Feature(
    kind=CHANNEL_DICE,
    title=N_("Dice"),
    help=N_(
        "`/roll` takes `2d6+1`, `4d6kh3`, `6d6 5+`, `5cc` and more, openly or hidden.\n"
        "`/dice request` asks others for a roll, and `/dice choice` for a secret answer.\n"
        "`/dice odds` shows you the exact chances of any roll.\n"
        "`/dice history` and `/dice stats` look back. `/dice verify` lets you check every die."
    ),
    commands=[roll, dice],
    case=DiceCase,
)
