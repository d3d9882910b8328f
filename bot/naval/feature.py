"""What the naval game gives the bot."""

import bot.naval.computer
import bot.naval.house
import bot.naval.odds
import bot.naval.questions
import bot.naval.report
import bot.naval.sheets.commands
import bot.naval.solo  # noqa: F401  (these register their wording and commands)
from bot.i18n import N_
from bot.naval.cases import NavalCase
from bot.naval.commands import FOUNDING, KIND, naval
from bot.ui.feature import Feature, Onward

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
    onward=Onward(
        umpire=N_("`/naval umpire` sets two players against each other."),
        player=N_("`/naval battle` challenges an enemy."),
    ),
)
