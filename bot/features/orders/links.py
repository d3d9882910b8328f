"""The addresses of pages that lead to each other, so that none has to import the rest."""

from bot.engine import GameView
from bot.features.orders.open_army import OpenArmy
from bot.gateway import Address
from bot.i18n import _
from bot.message import Button
from bot.screens import OPEN
from rules.table import UMPIRES, Party

UNITS = Address[int, int, int]("orders-roll")
DISPATCHES = Address[int, int, int]("orders-dispatches")
OPENING_LIST = Address[int, int, int]("opening-list")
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


def list_button(side: OpenArmy, writer: Party | None = None) -> Button | None:
    """A button to write the opening orders as one list: a party's, or all that the viewer may."""
    if side.battle.turn or side.game.is_over:
        return None
    general = next((g for g, player in side.army.players.items() if player == writer), -1)
    return Button(_("Write them as a list"), OPENING_LIST.id(*side.address, general))
