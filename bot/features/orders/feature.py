"""What Les Aigles gives the bot."""

import bot.features.orders.house
import bot.features.orders.questions
import bot.features.orders.report  # noqa: F401  (these register their wording)
from bot.feature import Feature, Founding, IdleHint
from bot.features.orders.commands import orders
from bot.features.orders.open_army import KIND, SIDES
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
        "`/orders debrief` opens everything after the game."
    ),
    commands=[orders],
    founding=Founding(Battle(), HouseRules(), most_sides=len(SIDES)),
    idle_hint=IdleHint(
        umpire=N_("`/orders desk` shows the armies, and begins the battle."),
        player=N_("`/orders army` takes your army. The umpire then begins the battle."),
    ),
)
