"""What the land game brings to the bot."""

from bot.feature import Feature
from bot.features.empires import battles, words
from bot.features.empires import entrance as battle_entrance
from bot.features.land import (
    chart,
    commands,
    computer,
    entrance,
    house,
    odds,
    orders,
    questions,
    sheets,
)
from bot.features.land.cases import LandCase
from bot.features.land.wording import names, refusals, report
from bot.gateway import group
from bot.i18n import N_
from rules.land import HouseRules

LAND = Feature(
    kind=commands.KIND,
    title=N_("Land battles (Empires in Arms)"),
    help=N_(
        "`/land battle` challenges someone. Each of you gives an army and picks a chit in "
        "secret, and I post the battle. In a campaign, it books the political points.\n"
        "`/land umpire` sets two other players against each other.\n"
        "`/land solo` sets you against the computer general.\n"
        "`/land odds` works out the best chits for two armies, and their chances.\n"
        "`/land chart` shows the tables for two chits.\n"
        "`/land sheet` downloads a chart, or replaces it with your club's own."
    ),
    short_title=N_("Land battle"),
    ways=entrance.BUTTONS.ways,
    buttons=battle_entrance.status_buttons,
    commands=[
        group(
            "land",
            N_("Land battles"),
            commands.battle,
            commands.umpire,
            commands.solo,
            odds.odds,
            chart.chart,
            sheets.sheet,
        )
    ],
    modules=[
        battles,
        battle_entrance,
        entrance,
        words,
        commands,
        computer,
        house,
        names,
        orders,
        questions,
        refusals,
        report,
        sheets,
    ],
    case=LandCase,
    house_rules=HouseRules,
    founding=commands.BATTLES.founding,
)
