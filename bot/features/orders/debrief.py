"""After the game: every order, and what became of it."""

from bot.engine.model.game import Game, Status
from bot.errors import Refused
from bot.features.orders.checklist import both_sides
from bot.features.orders.links import DISPATCHES
from bot.features.orders.open_army import Papers
from bot.features.orders.sentences import dispatch_line, dispatch_title, history_lines, order_text
from bot.i18n import _
from bot.message import Button, Divider, Note, attachment, unescaped, within
from bot.screens.scene import Scene
from rules.orders.dispatch import Stage


def debrief_page(game: Game) -> Note:
    if game.status in Status.unfinished():
        raise Refused(_("Orders stay secret until the game is over. `/game end` ends it."))
    sides = both_sides(game)
    text = "\n\n".join(map(_in_full, sides))
    return Note(
        _("### Debrief: {game}", game=Scene(game).title),
        *map(_summary, sides),
        Divider(),
        attachment("debrief.txt", unescaped(text.replace("**", ""))),
    )


def _summary(papers: Papers) -> Note:
    dispatches = papers.army.dispatches.values()
    astray = [each for each in dispatches if each.stage in (Stage.LOST, Stage.CAPTURED)]
    return Note(
        Divider(),
        _(
            "**{side}** · dispatches: {written} · lost or captured: {astray}",
            side=papers.title,
            written=len(dispatches),
            astray=len(astray),
        ),
        within([dispatch_line(papers, each) for each in astray], 1200),
        Button(_("Read them"), DISPATCHES.id(*papers.address, 0)),
    )


def _in_full(papers: Papers) -> str:
    stories = (
        "\n".join(
            [
                f"{dispatch_title(papers, each)} → {papers.names(each.targets, 10**6)}",
                order_text(each.order),
                *history_lines(papers, each),
            ]
        )
        for each in papers.army.dispatches.values()
    )
    return "\n\n".join([f"== {papers.title} ==", *stories])
