"""What Commands & Colors gives the bot."""

import bot.features.ccn.questions
import bot.features.ccn.tabletop.house
import bot.features.ccn.tabletop.report  # noqa: F401  (these register their wording)
from bot.feature import Feature, IdleHint
from bot.features.ccn.cases import CombatCase
from bot.features.ccn.tabletop.commands import ccn
from bot.features.ccn.tabletop.which_game import FOUNDING, KIND
from bot.i18n import N_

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
    idle_hint=IdleHint(
        umpire=N_("The players declare their combats with `/ccn melee` and `/ccn fire`."),
        player=N_("Declare a combat with `/ccn melee` or `/ccn fire`."),
    ),
)
