"""The addresses of pages that lead to each other, so that none has to import the rest."""

from bot.engine import GameView
from bot.features.orders.open_army import OpenArmy
from bot.gateway import Address
from bot.i18n import _
from bot.message import Button
from bot.screens import OPEN
from rules.table import UMPIRES

UNITS = Address[int, int, int]("orders-roll")
DISPATCHES = Address[int, int, int]("orders-dispatches")
DESK = Address[int]("orders-desk")


def way_home(side: OpenArmy) -> Button | None:
    return way_home_from(side.game)


def way_home_from(game: GameView) -> Button | None:
    """A button to the umpire's desk, or to the player's own prompt."""
    if UMPIRES in game.parties and not game.is_over:
        return Button(_("Desk"), DESK.id(game.id))
    for wait, prompt in game.prompts():
        if prompt.to in game.parties:
            return Button(_("Back to my prompt"), OPEN.id(game.id, wait.id))
    return None
