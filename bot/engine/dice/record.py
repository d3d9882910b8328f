"""A game's dice record, as a file that anyone can check."""

from functools import reduce
from typing import Literal

from pydantic import BaseModel

from bot.engine.formats.codec import adapter
from bot.engine.model.game import Game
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
    db: Connection, game: Game, stream: Stream, first: int = 1, last: int | None = None
) -> list[Link]:
    last = game.chains[stream].length if last is None else last
    return [
        adapter(Link).validate_json(row)
        for row in await dice.links_between(db, game.id, stream, first, last)
    ]


async def record_of(db: Connection, game: Game, *, with_secrets: bool = False) -> Record:
    """Hidden rolls are left out, their count too, until their secret is published."""
    streams = {}
    for stream in Stream:
        live = game.seal(stream)
        withheld = stream is Stream.HIDDEN and live.secret is None and not with_secrets
        found = await links(db, game, stream, last=game.hidden_published if withheld else None)
        chain = reduce(Chain.plus, found, Chain())
        seals = tuple(seal for seal in game.seals if seal.stream is stream)
        streams[stream] = StreamRecord(seals, tuple(found), chain.length, chain.head)
    return Record(dice=streams)
