"""Writes one release's folder: see scripts/fixtures."""

import asyncio
import gzip
import json
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from bot.engine.model.game import CHANNEL_DICE
from tests.harness.world import new_world
from tests.releases.kinds import KINDS
from tests.releases.venue import Venue


async def stopped_games(scratch):
    """The folder's files by name."""
    files = {}
    async with new_world(scratch) as world:
        # Or the tests' new messages would be given the ids of these.
        world.env.backend.advance_clock(3600)
        for name, kind in KINDS.items():
            venue = Venue(world, name)
            await world.env.settle()
            await kind.stop(venue)
            files[f"{name}.buttons.json"] = json.dumps(buttons(venue, kind), indent=1).encode()
            if venue.game.kind != CHANNEL_DICE:  # Which cannot be imported.
                export = venue.download(await venue.carol.type("game export", full=True))
                files[f"{name}.export.json.gz"] = gzip.compress(export, mtime=0)
        with closing(sqlite3.connect(world.path)) as db:
            files["database.sql.gz"] = gzip.compress("\n".join(db.iterdump()).encode(), mtime=0)
    return files


def buttons(venue, kind):
    answer = venue.newest_button(venue.bob, kind.button)
    by_id = {each.id: each for player in venue.players for each in venue.buttons_of(player)}
    return {"answer": answer._asdict(), "all": [each._asdict() for each in by_id.values()]}


def main(release):
    with tempfile.TemporaryDirectory() as scratch:
        files = asyncio.run(stopped_games(Path(scratch)))
    folder = Path(__file__).with_name(release)
    if (folder / "database.sql.gz").exists():
        shutil.rmtree(folder)
    folder.mkdir()
    for name, data in files.items():
        (folder / name).write_bytes(data)
    print(f"Wrote {folder}.")


if __name__ == "__main__":
    main(sys.argv[1])
