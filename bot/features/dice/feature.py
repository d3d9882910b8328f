"""What the dice give the bot."""

from bot.engine import CHANNEL_DICE
from bot.feature import Feature
from bot.features.dice import commands, hidden, history, questions, results, seals
from bot.features.dice.cases import DiceCase
from bot.gateway import group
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
    commands=[
        commands.roll,
        group(
            "dice",
            N_("Requests, secret choices and the dice record"),
            commands.request,
            commands.choice,
            commands.odds,
            commands.show_history,
            commands.show_stats,
            commands.verify,
            in_dms=True,
        ),
    ],
    modules=[hidden, history, questions, results, seals],
    case=DiceCase,
)
