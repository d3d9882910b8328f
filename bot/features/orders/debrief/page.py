"""The message that brings the debrief's file."""

from bot.engine import GameView
from bot.errors import Refused
from bot.features.orders.debrief.story import debrief_file
from bot.features.orders.links import DISPATCHES
from bot.features.orders.open_army import OpenArmy, both_sides
from bot.features.orders.wording.sentences import dispatch_line
from bot.gateway import Call
from bot.i18n import _
from bot.message import Button, Divider, Note, within
from bot.screens import Scene
from rules.orders.model.dispatch import Stage

_ASTRAY = (Stage.LOST, Stage.CAPTURED)


async def debrief_page(call: Call, game: GameView) -> Note:
    if not game.secrets_are_open:
        raise Refused(_("Orders stay secret until the game is over. `/game end` ends it."))
    game = await call.games.whole_view(game.id)
    written = await call.games.records.retold(game, debrief_file)
    return Note(
        _("### Debrief: {game}", game=Scene(game).title),
        *map(_summary, both_sides(game)),
        Divider(),
        written.note,
    )


def _summary(side: OpenArmy) -> Note:
    dispatches = side.army.dispatches.values()
    astray = [each for each in dispatches if each.stage in _ASTRAY]
    letters = [e for e in side.battle.correspondence.letters.values() if e.side == side.party]
    return Note(
        Divider(),
        _(
            "**{side}** · dispatches: {written} · lost or captured: {astray}",
            side=side.title,
            written=len(dispatches),
            astray=len(astray),
        ),
        within([dispatch_line(side, each) for each in astray], 1200),
        _(
            "Letters: {written} · lost or captured: {astray}",
            written=len(letters),
            astray=sum(each.stage in _ASTRAY for each in letters),
        )
        if letters
        else None,
        Button(_("Read them"), DISPATCHES.id(*side.address, 0)),
    )
