"""/dice verify."""

from bot.engine.dice import rolling
from bot.engine.dice.record import record_of
from bot.engine.model.game import CHANNEL_DICE, Game
from bot.gateway.call import Call
from bot.i18n import _
from bot.message import Note, attachment, name, small
from bot.screens.scene import Scene
from rules.dice.source import Stream

SEALS_SHOWN = 4


async def verification(call: Call, game_id: int) -> Note:
    async with call.engine.act(game_id, call.caller) as action:
        game = action.game
        await rolling.renew(action, *_publishable(game))
    async with call.engine.database.read() as db:
        record = await record_of(db, game)
    chain = game.chains[Stream.OPEN]
    return Note(
        _("### {game}: the dice record", game=Scene(game).title),
        _(
            "The open record is {length} long, and its head is `{head}`.",
            length=chain.length,
            head=chain.short_head,
        ),
        *(line for stream in Stream for line in _seals(game, stream)),
        attachment(f"dice-{game.number}.json", record.model_dump_json(indent=1)),
        _(
            "`umpire verify` on this file recomputes every die whose secret is published. Then "
            "compare the hashes and the head that it prints with those in the channel."
        ),
    )


def _publishable(game: Game) -> list[Stream]:
    """A channel's dice never end, so their hidden secret goes once it hides nothing."""
    hides_nothing = (
        game.kind == CHANNEL_DICE
        and not game.running
        and all(roll.revealed for roll in game.hidden_rolls.values())
    )
    return list(Stream) if hides_nothing else [Stream.OPEN]


def _seals(game: Game, stream: Stream) -> list[str]:
    lines = [f"**{name(stream)}**"]
    for seal in [seal for seal in game.seals if seal.stream is stream][-SEALS_SHOWN:]:
        standing = _("published") if seal.secret else _("still secret")
        lines.append(small(f"{seal.commitment} ({standing})"))
    return lines
