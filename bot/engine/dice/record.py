"""A game's dice record, as a file that anyone can check."""

from functools import reduce
from typing import Literal

from pydantic import BaseModel

from bot.engine.formats.codec import adapter
from bot.engine.model import Game, PublicGame
from bot.store import dice
from bot.store.database import Connection
from rules.dice.audit import StreamRecord
from rules.dice.chain import Chain, Link
from rules.dice.source import Stream


class Record(BaseModel):
    format: Literal["umpire"] = "umpire"
    version: Literal[1] = 1
    dice: dict[Stream, StreamRecord]


async def links(
    db: Connection, game: PublicGame, stream: Stream, first: int, last: int
) -> list[Link]:
    rows = await dice.links_between(db, game.id, stream, first, last)
    return list(map(adapter(Link).validate_json, rows))


async def record_of(db: Connection, game: Game, *, with_secrets: bool = False) -> Record:
    """Build the dice record. Hidden rolls are left out until their secret is published."""
    streams = {}
    for stream in Stream:
        live = game.seal(stream)
        withheld = stream is Stream.HIDDEN and live.secret is None and not with_secrets
        last = game.hidden_published if withheld else game.chains[stream].length
        found = await links(db, game, stream, 1, last)
        chain = reduce(Chain.plus, found, Chain())
        seals = tuple(seal for seal in game.seals if seal.stream is stream)
        streams[stream] = StreamRecord(seals, tuple(found), chain.length, chain.head)
    return Record(dice=streams)
