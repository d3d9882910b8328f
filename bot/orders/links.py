"""Pages that lead to each other, named here so that none has to import the rest."""

from bot.ui.router import Link

ROLL = Link("orders-roll")
DISPATCHES = Link("orders-dispatches")
DESK = Link("orders-desk")
