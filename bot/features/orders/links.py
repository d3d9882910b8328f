"""The addresses of pages that lead to each other, so that none has to import the rest."""

from bot.features.orders.open_army import OpenArmy
from bot.gateway import Address
from bot.i18n import _
from bot.message import Button
from bot.screens import OPEN

UNITS = Address[int, int, int]("orders-roll")
DISPATCHES = Address[int, int, int]("orders-dispatches")
DESK = Address[int]("orders-desk")


def way_home(side: OpenArmy) -> Button | None:
    """A button to the umpire's desk, or to the player's own prompt."""
    game = side.game
    if side.sees_all and not game.is_over:
        return Button(_("Desk"), DESK.id(game.id))
    for wait, prompt in game.prompts():
        if prompt.to in side.parties:
            return Button(_("Back to my prompt"), OPEN.id(game.id, wait.id))
    return None
