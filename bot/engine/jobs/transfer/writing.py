"""Exporting: a game's rows are read as they stand at one moment, and a worker writes the files."""

from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from bot.engine.dice import record
from bot.engine.jobs.transfer.layout import Export, checksum
from bot.engine.model import Entry, Game, GameView
from bot.engine.play import past
from bot.engine.play.viewing import view_of
from bot.errors import Refused
from bot.json_stream import MAX_UNZIPPED
from bot.json_text import read_json
from bot.message import Attachment, attachment
from bot.packed import PackedList, json_pieces
from bot.store import archive, entries, games, pictures
from bot.store.database import Database
from rules.dice.source import Stream
from rules.table import EVERYONE

Reporter = Callable[[GameView, Iterable[Entry]], Iterable[str]]
"""Words the after-action report, in pieces."""


@dataclass(frozen=True)
class Rows:
    """What is stored of a game, not yet parsed."""

    is_full: bool
    document: str
    log: PackedList
    links: dict[Stream, PackedList]
    archive: PackedList
    pictures: dict[str, bytes]


@dataclass(frozen=True)
class Exported:
    file: Attachment | None
    """The JSON. None if it could not be imported, even with no log."""
    report: Attachment
    is_full: bool
    left_out: int
    """How many of the log's oldest entries the JSON had no room for."""


async def read_rows(database: Database, game_id: int, *, full: bool) -> Rows:
    async with database.read_at_one_moment() as db:
        return Rows(
            full,
            await games.read(db, game_id) or "",
            await PackedList.of_pages(entries.pages(db, game_id, None if full else [EVERYONE])),
            await record.packed_links(db, game_id),
            await PackedList.of_pages(archive.pages(db, game_id)) if full else PackedList(),
            await pictures.read(db, game_id) if full else {},
        )


def write(rows: Rows, now: datetime, reporter: Reporter, room: int) -> Exported:
    """Write the JSON and the report, each in at most `room` bytes."""
    game = Game.load(rows.document)
    log = PackedList(entry.model_dump(mode="json") for entry in _entries(rows))
    file, kept = _fitted(f"game-{game.number}.json", _fields(rows, game, now), log, room)
    view, name = view_of(game), f"game-{game.number}-report.md"
    while True:
        report = attachment(name, reporter(view, map(Entry.model_validate, log)))
        if len(report.data) <= room or not log:
            return Exported(file, report, rows.is_full, len(rows.log) - kept)
        log = log.tail(log.size * 0.9 * room / len(report.data))


def _entries(rows: Rows) -> Iterator[Entry]:
    for number, entry in enumerate(map(Entry.load, rows.log.tail(MAX_UNZIPPED)), 1):
        if not rows.is_full:  # Gaps in the numbers would show where the secrets lie.
            entry.number, entry.step = number, None
        yield entry


def _fields(rows: Rows, game: Game, now: datetime) -> dict[str, Any]:
    whole = past.with_archive(game, list(rows.archive)[: game.archived]) if rows.is_full else None
    fields = Export(
        dice={},
        exported_at=now,
        kind=game.kind,
        name=game.name,
        names={person.party: person.name for person in game.people},
        log=[],
        game=whole,
        pictures={name: b64encode(data) for name, data in rows.pictures.items()},
    ).model_dump(mode="json")
    return fields | {"dice": record.as_json(game, rows.links, with_secrets=rows.is_full)}


def _fitted(
    name: str, fields: dict[str, Any], log: PackedList, room: int
) -> tuple[Attachment | None, int]:
    """The file with as much of the log's end as an import takes, and how many entries that is."""

    def written(log: PackedList) -> Attachment:
        data = fields | {"log": log}
        data["checksum"] = checksum(data)
        return attachment(name, json_pieces(data, ensure_ascii=False))

    file = written(log)
    if _is_readable(file, room):
        return file, len(log)
    bare = written(PackedList())
    if not _is_readable(bare, room):
        return None, 0
    while True:
        share = (room - len(bare.data)) / max(len(file.data) - len(bare.data), 1)
        log = log.tail(log.size * 0.9 * min(share, 0.9))
        if _is_readable(file := written(log), room):
            return file, len(log)


def _is_readable(file: Attachment, room: int) -> bool:
    """Ask the import's own reader, so that its limits are stated once."""
    try:
        return len(file.data) <= room and bool(read_json(file.data))
    except Refused:
        return False
