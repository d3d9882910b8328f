"""/dice verify."""

from bot.engine import GameView
from bot.gateway import Call
from bot.i18n import _
from bot.message import Note, name, small
from bot.screens import Scene
from rules.dice.source import Stream

SEALS_SHOWN = 4


async def verification(call: Call, game_id: int) -> Note:
    game, record = await call.games.records.publish_dice(game_id)
    chain = game.open_dice
    return Note(
        _("### {game}: the dice record", game=Scene(game).title),
        _(
            "The open record is {length} long, and its head is `{head}`.",
            length=chain.length,
            head=chain.short_head,
        ),
        *(line for stream in Stream for line in _seals(game, stream)),
        record,
        _(
            "`umpire verify` on this file recomputes every die whose secret is published. Then "
            "compare the hashes and the head that it prints with those in the channel."
        ),
    )


def _seals(game: GameView, stream: Stream) -> list[str]:
    lines = [f"**{name(stream)}**"]
    for seal in [seal for seal in game.seals if seal.stream is stream][-SEALS_SHOWN:]:
        standing = _("published") if seal.secret else _("still secret")
        lines.append(small(f"{seal.commitment} ({standing})"))
    return lines
