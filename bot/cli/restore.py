"""`umpire backup`, `umpire restore` and `umpire move`."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.catalogue import install
from bot.chance import Chance
from bot.clock import Clock
from bot.engine import Status
from bot.engine.dice import rolling
from bot.engine.engine import Engine
from bot.engine.events import Restored
from bot.engine.play import waits
from bot.errors import CannotStart
from bot.settings import Settings
from bot.store import games
from bot.store.database import Database
from bot.store.upkeep import backup
from bot.store.upkeep.copying import copy
from rules.dice.source import Stream


@asynccontextmanager
async def _opened(database: Database) -> AsyncIterator[Database]:
    await database.open(wait=False)
    try:
        yield database
    finally:
        await database.close()


def _file(path: Path) -> Database:
    return Database(f"sqlite:///{path}")


async def back_up(settings: Settings, target: Path) -> None:
    """Write a backup, which is a SQLite file whatever the database."""
    database = Database(settings.database_url)
    if database.path:
        backup.back_up(database.path, target)
    else:
        with tempfile.TemporaryDirectory() as folder:
            scratch = Path(folder) / "copy.db"
            async with _opened(_file(scratch)) as file:
                try:
                    await copy(database, file)
                finally:
                    await database.close()
            backup.back_up(scratch, target)
    print(f"Wrote {target}.")


async def restore(settings: Settings, source: Path) -> None:
    """Restore a backup. Its dice are resealed first, so no crash can leave old secrets in use."""
    database = Database(settings.database_url)
    backup.require_sound(source)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder) / "copy.db"
        backup.back_up(source, scratch)
        async with _opened(_file(scratch)) as file:
            await _reseal(Engine(file, Clock(), Chance()))
            if database.path is None:
                async with _opened(database):
                    await copy(file, database)
        if database.path:
            with database.claimed():
                if aside := backup.restore(scratch, database.path):
                    print(f"The database that was there is now {aside}.")
    print(f"Restored {source}.")


async def move(settings: Settings, source: Path) -> None:
    database = Database(settings.database_url)
    if database.path:
        raise CannotStart(
            "Set DATABASE_URL to the PostgreSQL database that the games should move to."
        )
    backup.require_sound(source)
    async with _opened(_file(source)) as file, _opened(database):
        moved = await copy(file, database)
    # Or the same games, with the same dice to come, could be played in two places.
    print(f"Games moved: {moved}. The old file is now {backup.put_aside(source)}.")


async def _reseal(engine: Engine) -> None:
    """Give every game new dice secrets, since the backup's may have been published since."""
    install()
    async with engine.database.read() as db:
        game_ids = await games.ids_with_status(db, Status.unfinished())
    for game_id in game_ids:
        async with engine.act(game_id) as action:
            action.tell(Restored())
            await rolling.publish(action, Stream.OPEN)
            await rolling.seal(action, *Stream)
            waits.ask_sealed_again(action)  # They may have been revealed since the backup.
