"""What the naval game gives the bot."""

import bot.features.naval.computer
import bot.features.naval.house
import bot.features.naval.odds
import bot.features.naval.questions
import bot.features.naval.report
import bot.features.naval.sheets.commands
import bot.features.naval.solo  # noqa: F401  (these register their wording and commands)
from bot.feature import Feature, IdleHint
from bot.features.naval.cases import NavalCase
from bot.features.naval.commands import FOUNDING, KIND, naval
from bot.i18n import N_

NAVAL = Feature(
    kind=KIND,
    title=N_("Naval battles (Empires in Arms, club rules)"),
    help=N_(
        "`/naval battle` challenges someone. Each of you gives a fleet and picks a chit in "
        "secret, and I post the battle.\n"
        "`/naval umpire` sets two other players against each other.\n"
        "`/naval solo` sets you against the computer admiral. An umpire gives it a side with "
        "`/naval computer`, or an absentee's chit with `/naval pick`.\n"
        "`/naval odds` works out the chances of two fleets for every pair of chits.\n"
        "`/naval chart` shows the tables for two chits.\n"
        "`/naval sheet` downloads a chart or list, or replaces it with your club's own."
    ),
    commands=[naval],
    case=NavalCase,
    founding=FOUNDING,
    idle_hint=IdleHint(
        umpire=N_("`/naval umpire` sets two players against each other."),
        player=N_("`/naval battle` challenges an enemy."),
    ),
)
