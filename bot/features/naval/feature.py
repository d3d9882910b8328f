"""What the naval game brings to the bot."""

from bot.feature import Feature
from bot.features.empires import battles
from bot.features.empires import entrance as battle_entrance
from bot.features.empires import words as shared_words
from bot.features.naval import (
    commands,
    computer,
    entrance,
    house,
    odds,
    questions,
    report,
    sheets,
    words,
)
from bot.features.naval.cases import NavalCase
from bot.features.naval.commands import BATTLES, KIND
from bot.gateway import group
from bot.i18n import N_
from rules.naval import HouseRules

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
    short_title=N_("Naval battle"),
    ways=entrance.BUTTONS.ways,
    buttons=battle_entrance.status_buttons,
    commands=[
        group(
            "naval",
            N_("Naval battles"),
            commands.battle,
            commands.umpire,
            commands.show_chart,
            computer.seat_computer,
            computer.delegate_pick,
            odds.odds,
            sheets.sheet,
            commands.solo,
        )
    ],
    modules=[
        battles,
        battle_entrance,
        entrance,
        computer,
        house,
        questions,
        report,
        sheets,
        words,
        shared_words,
    ],
    case=NavalCase,
    house_rules=HouseRules,
    founding=BATTLES.founding,
)
