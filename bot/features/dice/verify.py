"""/dice verify."""

from bot.engine import GameView
from bot.gateway import Call
from bot.i18n import _
from bot.message import Note, name, small
from bot.screens import Scene
from rules.dice.fingerprint import fingerprints, in_groups
from rules.dice.source import Stream

SEALS_SHOWN = 4


async def verification(call: Call, game_id: int) -> Note:
    game, record = await call.games.records.publish_dice(game_id)
    chain = game.open_dice
    return Note(
        _("### {game}: the dice record", game=Scene(game).title),
        _(
            "The check code at roll {number} is `{code}`.",
            number=chain.length,
            code=chain.short_head,
        )
        if chain.length
        else _("No open dice have been rolled yet."),
        *(line for stream in Stream for line in _seals(game, stream)),
        record,
        _(
            "To check the dice yourself, install Umpire on a computer and run `umpire verify` on "
            "this file. It works out again every die whose secret is published. The seals and the "
            "check code that it prints must match those in the channel."
        ),
    )


def _seals(game: GameView, stream: Stream) -> list[str]:
    lines, known = [f"**{name(stream)}**"], fingerprints(game.seals)
    for seal in [seal for seal in game.seals if seal.stream is stream][-SEALS_SHOWN:]:
        standing = _("published") if seal.secret else _("still secret")
        lines.append(small(f"🔒 {in_groups(known[seal.commitment])} ({standing})"))
    return lines
