"""Reads a frozen set's files, and starts today's bot on a copy of its database."""

import gzip
import json
import sqlite3
import tempfile
from contextlib import asynccontextmanager, closing
from datetime import datetime
from pathlib import Path

from bot.cli.restore import move
from bot.settings import Settings
from tests.harness import databases
from tests.harness.world import new_world
from tests.releases.venue import Venue

HERE = Path(__file__).parent
FULL_SETS = sorted(file.parent for file in HERE.glob("*/scenes.json"))


def read(file):
    data = file.read_bytes()
    return json.loads(gzip.decompress(data) if file.suffix == ".gz" else data)


@asynccontextmanager
async def servers(names, dump=None, time=None):
    """The servers by name. The bot has the dumped database if there is one, or an empty one."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with databases.scratch_url(folder) as url:
            # The writer's seed would repeat its ids.
            async with new_world(folder / "empty", seed=1) as world:
                venues = {name: Venue(world, name) for name in names}
                await world.env.settle()
                if time:
                    world.clock.time = datetime.fromisoformat(time)
                if dump:  # Only now, since the bot sends what it owes as soon as it starts.
                    await _restore(dump, folder / "umpire.db", url)
                    world.url = url
                    await world.restart()
                yield venues


def reopened(folder, *, with_database=True):
    """Every server of a full set, at the moment when it was stored."""
    index = read(folder / "scenes.json")
    dump = folder / "database.sql.gz" if with_database else None
    return servers(index["scenes"], dump, index["time"])


async def _restore(dump, file, url):
    with closing(sqlite3.connect(file)) as db:
        db.executescript(gzip.decompress(dump.read_bytes()).decode())
    if databases.POSTGRES:
        await move(Settings(database_url=url), file)
