"""What Commands & Colors gives the bot."""

import bot.ccn.house
import bot.ccn.questions
import bot.ccn.report  # noqa: F401  (these register their wording)
from bot.ccn.cases import CombatCase
from bot.ccn.commands import ccn
from bot.ccn.venue import FOUNDING, KIND
from bot.i18n import N_
from bot.ui.feature import Feature, Onward

CCN = Feature(
    kind=KIND,
    title=N_("Commands & Colors: Napoleonics"),
    help=N_(
        "`/ccn melee` and `/ccn fire` judge a combat on your own board. Name an `opponent` the "
        "first time, or run both sides.\n"
        "`/ccn bonus` follows a breakthrough, and `/ccn escape` rolls for a fleeing leader.\n"
        "`/ccn score` keeps banners and squares. `/ccn standing` answers for you while you are "
        "away."
    ),
    commands=[ccn],
    case=CombatCase,
    founding=FOUNDING,
    onward=Onward(
        umpire=N_("The players declare their combats with `/ccn melee` and `/ccn fire`."),
        player=N_("Declare a combat with `/ccn melee` or `/ccn fire`."),
    ),
)
