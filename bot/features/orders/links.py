"""Pages that lead to each other, named here so that none has to import the rest."""

from bot.engine.model.game import Status
from bot.features.orders.open_army import Papers
from bot.gateway.router import Link
from bot.i18n import _
from bot.message import Button
from bot.screens.prompts import open_prompts

ROLL = Link("orders-roll")
DISPATCHES = Link("orders-dispatches")
DESK = Link("orders-desk")


def way_home(papers: Papers) -> Button | None:
    """To the umpire's desk, or to the player's own prompt."""
    game = papers.game
    if papers.sees_all and game.status in Status.unfinished():
        return Button(_("Desk"), DESK.id(game.id))
    for running, prompt in game.prompts():
        if prompt.question.to in papers.parties:
            return Button(_("Back to my prompt"), open_prompts.id(game.id, running.id))
    return None
