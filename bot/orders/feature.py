"""What Les Aigles gives the bot."""

import bot.orders.house
import bot.orders.questions
import bot.orders.report  # noqa: F401  (these register their wording)
from bot.i18n import N_
from bot.orders.commands import orders
from bot.orders.papers import KIND, SIDES
from bot.ui.feature import Feature, Founding, Onward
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
        "`/orders debrief` opens everything after the game."
    ),
    commands=[orders],
    founding=Founding(Battle(), HouseRules(), most_sides=len(SIDES)),
    onward=Onward(
        umpire=N_("`/orders desk` shows the armies, and begins the battle."),
        player=N_("`/orders army` takes your army. The umpire then begins the battle."),
    ),
)
