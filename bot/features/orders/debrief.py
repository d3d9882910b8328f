"""After the game: every order, and what became of it."""

from bot.engine import GameView
from bot.errors import Refused
from bot.features.orders.links import DISPATCHES
from bot.features.orders.open_army import OpenArmy, both_sides
from bot.features.orders.wording.sentences import (
    dispatch_line,
    dispatch_title,
    history_lines,
    order_text,
)
from bot.i18n import _
from bot.message import Button, Divider, Note, attachment, unescaped, within
from bot.screens import Scene
from rules.orders.model.dispatch import Stage


def debrief_page(game: GameView) -> Note:
    if not game.secrets_are_open:
        raise Refused(_("Orders stay secret until the game is over. `/game end` ends it."))
    sides = both_sides(game)
    text = "\n\n".join(map(_in_full, sides))
    return Note(
        _("### Debrief: {game}", game=Scene(game).title),
        *map(_summary, sides),
        Divider(),
        attachment("debrief.txt", unescaped(text.replace("**", ""))),
    )


def _summary(side: OpenArmy) -> Note:
    dispatches = side.army.dispatches.values()
    astray = [each for each in dispatches if each.stage in (Stage.LOST, Stage.CAPTURED)]
    return Note(
        Divider(),
        _(
            "**{side}** · dispatches: {written} · lost or captured: {astray}",
            side=side.title,
            written=len(dispatches),
            astray=len(astray),
        ),
        within([dispatch_line(side, each) for each in astray], 1200),
        Button(_("Read them"), DISPATCHES.id(*side.address, 0)),
    )


def _in_full(side: OpenArmy) -> str:
    stories = (
        "\n".join(
            [
                f"{dispatch_title(side, each)} → {side.names(each.targets, 10**6)}",
                order_text(each.order),
                *history_lines(side, each),
            ]
        )
        for each in side.army.dispatches.values()
    )
    return "\n\n".join([f"== {side.title} ==", *stories])
