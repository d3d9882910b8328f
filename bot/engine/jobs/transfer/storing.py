"""Storing an imported game: its long parts a little at a time, and then the game all at once."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from bot.engine.dice import rolling
from bot.engine.engine import Engine
from bot.engine.events import Retired
from bot.engine.jobs.discarding import discard
from bot.engine.jobs.transfer.reading import Upload
from bot.engine.loading import Unreadable
from bot.engine.model import Caller, Entry, Status
from bot.engine.play import reapplying, waits
from bot.engine.play.action import Action
from bot.engine.rulings.lifecycle import retire
from bot.errors import Refused
from bot.i18n import _
from bot.limits import SERVER_PICTURES
from bot.packed import PackedList
from bot.store import archive, dice, entries, games, pictures, servers
from bot.store.database import WRITE_FAILURES, Connection, Database
from rules.dice.source import Stream

_PICTURES_AT_ONCE = 8


@asynccontextmanager
async def staged(engine: Engine, caller: Caller, upload: Upload) -> AsyncIterator[int]:
    """Store all but the game itself under a reserved id, which nobody sees until it is adopted."""
    database, game_id = engine.database, engine.chance.id()
    async with database.write() as tx:
        stored = await pictures.size_on_server(tx, caller.place, Status.unfinished())
        SERVER_PICTURES.check(stored + sum(map(len, upload.pictures.values())))
        await servers.ensure(tx, caller.place, is_dm=not caller.server_id)
        await games.reserve(tx, game_id, caller.place)
    try:
        await _store_parts(database, game_id, upload)
        yield game_id
    except Exception:
        with suppress(*WRITE_FAILURES):  # Then it goes at the next start.
            await discard(database, game_id)
        raise


async def _store_parts(database: Database, game_id: int, upload: Upload) -> None:
    async def store(rows: PackedList, add: Callable[..., Awaitable[None]]) -> None:
        batches = rows.batches()
        while batch := await asyncio.to_thread(next, batches, None):
            async with database.write() as tx:
                await add(tx, batch)

    async def add_links(stream: Stream, tx: Connection, rows: list[Any]) -> None:
        await dice.add_links(tx, game_id, stream, rows)

    await store(upload.log, lambda tx, rows: entries.add(tx, game_id, rows))
    await store(upload.archive, lambda tx, rows: archive.append(tx, game_id, rows))
    for stream, links in upload.links.items():
        await store(links, partial(add_links, stream))
    named = list(upload.pictures.items())
    for start in range(0, len(named), _PICTURES_AT_ONCE):
        async with database.write() as tx:
            await pictures.add(tx, game_id, dict(named[start : start + _PICTURES_AT_ONCE]))


async def take_over(action: Action, upload: Upload) -> None:
    """Make the importer the adopted game's umpire. It waits for its players to accept."""
    game = action.game
    for person in game.people:
        person.accepted = person.umpire = False
    game.accept(action.actor)
    action.actor.umpire = action.actor.has_looked = True
    game.first_step, game.motions, game.moved_to = game.steps + 1, [], None
    game.was_imported, game.rematch_id = True, None
    for running in game.running:
        waits.replace_tokens(action, running)
    if not game.secrets_are_open:
        game.status, game.paused_at = Status.GATHERING, game.paused_at or upload.exported_at
        await rolling.seal(action, *Stream)


async def retire_originals(
    engine: Engine, action: Action, game_id: int | None, upload: Upload
) -> list[Action]:
    """Retire the live copy of the game being imported, if this installation has one.

    Otherwise ending that copy, or its deadlines, would open this one's secrets. Returns an action
    for it, and for each retired game that leads to it.
    """
    assert action.caller
    originals: list[Action] = []
    last = action.game.entries
    while game_id and await games.server_of(action.tx, game_id) and game_id != action.game.id:
        try:
            original = await engine.locked(action.tx, game_id)
        except Unreadable:  # Which opens no secret, and may be why the file is imported.
            break
        old, key = original.game, action.game.export_key
        person = old.find(action.caller.user_id)
        may_retire = (key and key == old.export_key) or (person and person.umpire)
        if not (old.is_over or may_retire or old.is_managed_by(action.caller)):
            raise Refused(
                _(
                    "That game is still being played here. Its umpire must make a new full "
                    "export, or import this one."
                )
            )
        if old.secrets_are_open or not (may_retire or old.is_managed_by(action.caller)):
            break
        game_id, old.moved_to = old.moved_to, action.game.id
        if not old.is_over or old.entries_exported > last:  # Or retiring it told them.
            await _report_left_behind(original, upload.times, last)
        if not old.is_over:
            original.tell(Retired())
            retire(original)
        await original.save()
        originals.append(original)
    return originals


async def _report_left_behind(original: Action, times: dict[int, float], last: int) -> None:
    first = last - len(times) + 1

    def was_exported(entry: Entry) -> bool:
        return entry.number < first or times.get(entry.number) == entry.at.timestamp()

    # Two logs that share an entry share all before it, which then need not be read.
    same_number = await entries.find(original.tx, original.game.id, last)
    is_shared = same_number and was_exported(Entry.load(same_number))
    await reapplying.report_left_behind(original, was_exported, after=last if is_shared else 0)
