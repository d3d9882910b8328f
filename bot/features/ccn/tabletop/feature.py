"""What Commands & Colors brings to the bot."""

from bot.feature import Feature
from bot.features.ccn.cases import CombatCase
from bot.features.ccn.combat_modules import COMBAT_MODULES
from bot.features.ccn.kinds import TABLETOP
from bot.features.ccn.tabletop import (
    commands,
    entrance,
    hand_size,
    house,
    panel,
    report,
    scoreboard,
)
from bot.features.ccn.tabletop.which_game import FOUNDING
from bot.gateway import group
from bot.i18n import N_

CCN = Feature(
    kind=TABLETOP,
    title=N_("Commands & Colors: Napoleonics"),
    help=N_(
        "`/ccn melee` and `/ccn fire` judge a combat on your own board. Name an `opponent` the "
        "first time, or run both sides.\n"
        "`/ccn bonus` follows a breakthrough, and `/ccn escape` rolls for a fleeing leader.\n"
        "`/ccn score` keeps banners and squares. `/ccn standing` answers for you while you are "
        "away."
    ),
    short_title=N_("C&C, your own board"),
    ways=entrance.ways,
    buttons=entrance.status_buttons,
    commands=[
        group(
            "ccn",
            N_("Commands & Colors: Napoleonics"),
            commands.melee,
            commands.fire,
            commands.bonus,
            commands.escape,
            commands.score,
            commands.standing,
        )
    ],
    modules=[*COMBAT_MODULES, entrance, hand_size, house, panel, report, scoreboard],
    home=scoreboard.scoreboard,
    case=CombatCase,
    founding=FOUNDING,
)
