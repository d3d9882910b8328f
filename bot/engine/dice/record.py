"""A game's dice record, as a file that anyone can check."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, Literal

from pydantic import BaseModel

from bot.engine.formats.codec import adapter, encode
from bot.engine.model import Game, PublicGame
from bot.message import Attachment, attachment
from bot.packed import PackedList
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


async def packed_links(db: Connection, game_id: int) -> dict[Stream, PackedList]:
    """Every link's document, hidden ones included. It needs a transaction."""
    return {each: await PackedList.of_pages(dice.pages(db, game_id, each)) for each in Stream}


def as_json(
    game: Game, stored: Mapping[Stream, Iterable[str]], *, with_secrets: bool = False
) -> dict[str, Any]:
    """A record's `dice`, with packed links. Hidden rolls wait until their secret is published."""
    streams = {}
    for stream in Stream:
        withheld = stream is Stream.HIDDEN and game.seal(stream).secret is None and not with_secrets
        last = game.hidden_published if withheld else game.chains[stream].length
        chain, packed = Chain(), PackedList()
        for link in map(adapter(Link).validate_json, islice(stored[stream], last)):
            chain = chain.plus(link)
            packed.extend([encode(link, Link)])
        seals = tuple(seal for seal in game.seals if seal.stream is stream)
        record = StreamRecord(seals, (), chain.length, chain.head)
        streams[stream.value] = adapter(StreamRecord).dump_python(record, mode="json") | {
            "links": packed
        }
    return streams


def as_file(document: str, stored: Mapping[Stream, Iterable[str]]) -> Attachment:
    """Write the public record of the game with this document."""
    game = Game.load(document)
    record = Record.model_validate({"dice": as_json(game, stored)})
    return attachment(f"dice-{game.number}.json", record.model_dump_json(indent=1))
