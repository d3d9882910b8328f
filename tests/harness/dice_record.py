"""Reading a game's dice record straight from its database."""

from bot.engine.dice.record import Record, as_json
from bot.store import dice
from rules.dice.source import Stream


async def record_of(db, game):
    """The public dice record, held whole."""
    stored = {
        each: await dice.links_between(db, game.id, each, 1, game.chains[each].length)
        for each in Stream
    }
    return Record.model_validate({"dice": as_json(game, stored)})
