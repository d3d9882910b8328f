"""Writes one release's frozen set: see scripts/fixtures.

| File | Holds |
|---|---|
| `database.sql.gz` | The games of every scene in `kinds.py`, each scene on a server of its own |
| `scenes.json` | The buttons, menus and forms that each scene kept, and what each must show |
| `exports.json.gz` | The full exports of those games |
| `seen.json.gz` | What this release showed on each of the visits in `visits.py` |
"""

import asyncio
import gzip
import json
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.harness.world import new_world
from tests.releases import visits
from tests.releases.frozen import HERE, reopened
from tests.releases.kinds import SCENES
from tests.releases.stage import Stage


async def play_scenes(folder, scratch):
    """Write the database, and the controls that the scenes keep."""
    scenes = {}
    async with new_world(scratch) as world:
        # Or the tests' new messages would be given the ids of these.
        world.env.backend.advance_clock(3600)
        for scene in SCENES:
            stage = Stage(world, scene.__name__.replace("_", "-"))
            await world.env.settle()
            await scene(stage)
            for unused in world.chance.loaded.values():
                unused.clear()
            scenes[stage.name] = {
                "in_charge": stage.in_charge,
                "rounds": stage.rounds,
                "answers": stage.answers,
                "ending": stage.ending,
            }
        await world.env.bot.stop_work()  # Which notes the time, so that none seems to be lost.
        with closing(sqlite3.connect(world.path)) as db:
            _save(folder / "database.sql.gz", "\n".join(db.iterdump()))
    index = {"time": world.clock.time.isoformat(), "scenes": scenes}
    _save(folder / "scenes.json", json.dumps(index, indent=1, ensure_ascii=False) + "\n")


async def check_controls(folder):
    """Refuse a set in which this release itself does not show what a scene expects."""
    complaints = await visits.finish_all(folder)
    for number in range(visits.count_rounds(folder)):
        complaints += await visits.use_round(folder, number)
    if complaints:
        sys.exit("\n\n".join(complaints))


async def export_games(folder):
    """A game under way with no umpire has no full export, and nor have a channel's dice."""
    exports = {}
    async with reopened(folder) as venues:
        for name, venue in venues.items():
            for number, _kind, _status in venue.games():
                reply = await venue.carol.type("game export", full=True, game=number)
                if reply.message.attachments:
                    exports.setdefault(name, []).append(venue.download(reply).decode())
    _save(folder / "exports.json.gz", json.dumps(exports, ensure_ascii=False))


async def note_what_is_seen(folder):
    seen = {name: await visits.visit_all(folder, name) for name in visits.VISITS}
    _save(folder / "seen.json.gz", json.dumps(seen, indent=1, ensure_ascii=False))


def _save(file, text):
    data = text.encode()
    file.write_bytes(gzip.compress(data, mtime=0) if file.suffix == ".gz" else data)


async def write_set(folder, scratch):
    await play_scenes(folder, scratch)
    await check_controls(folder)
    await export_games(folder)
    await note_what_is_seen(folder)


def main(folder):
    if folder.exists():
        sys.exit(f"{folder} exists already. A frozen set is never written again: use another name.")
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch, "set")  # So that a failure leaves no half of a set.
        draft.mkdir()
        asyncio.run(write_set(draft, Path(scratch)))
        shutil.copytree(draft, folder)
    print(f"Wrote {folder}.")


if __name__ == "__main__":
    main(HERE / sys.argv[1])
