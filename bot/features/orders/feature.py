"""What Les Aigles brings to the bot."""

from bot.feature import Feature, Founding, IdleHint
from bot.features.orders import checklist, commands, desk, entrance, house, questions, report, units
from bot.features.orders.armies import mustering, oob_words
from bot.features.orders.chores import chores
from bot.features.orders.dispatches import pages, writing
from bot.features.orders.letters import modules as letters
from bot.features.orders.open_army import KIND, SIDES
from bot.features.orders.opening_list import preview as list_preview
from bot.features.orders.opening_list import taps as list_taps
from bot.features.orders.panels import morale, record, taps
from bot.features.orders.wording import command_log, names
from bot.features.orders.wording import record as record_words
from bot.gateway import group
from bot.i18n import N_
from rules.orders.battle import Battle
from rules.orders.house import HouseRules

ORDERS = Feature(
    kind=KIND,
    title=N_("Orders and markers (Les Aigles)"),
    help=N_(
        "After `/game create`, the umpire runs the battle from `/orders desk`.\n"
        "`/orders army` and `/orders add` make an army, and `/orders command` shares it out.\n"
        "`/orders give` writes an order, `/orders why` traces it, and `/orders markers` opens "
        "your panel.\n"
        "`/orders letters` has your letters, the umpire's reports and your questions to him.\n"
        "`/orders debrief` opens everything after the game."
    ),
    short_title=N_("Orders and markers"),
    ways=entrance.ways,
    buttons=entrance.status_buttons,
    commands=[
        group(
            "orders",
            N_("Orders and markers"),
            commands.army,
            commands.add,
            commands.give_command,
            commands.give,
            commands.why,
            commands.markers,
            commands.letters,
            commands.desk,
            commands.debrief,
        )
    ],
    modules=[
        checklist,
        command_log,
        desk,
        entrance,
        house,
        list_preview,
        list_taps,
        names,
        *letters.MODULES,
        questions,
        report,
        units,
        mustering,
        oob_words,
        pages,
        writing,
        taps,
        morale,
        record,
        record_words,
    ],
    chores=chores,
    founding=Founding(Battle(), HouseRules(), most_sides=len(SIDES)),
    idle_hint=IdleHint(
        umpire=N_("**Desk** shows the armies, and begins the battle."),
        player=N_("**Army** takes your army. The umpire then begins the battle."),
    ),
)
