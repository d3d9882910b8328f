"""Lists the routes and the stored classes that a full set lacks: see scripts/fixtures.

It looks inside the bot, as the tests must not, and counts the classes that are stored by name.
"""

import gzip
import re
import sqlite3
import sys
import zlib
from contextlib import closing

import bot.features  # noqa: F401  Which defines every route and class.
from bot.games.codec import tag_of
from bot.games.letters import Letter
from bot.games.rulings import Ruling
from bot.ui.router import _ROUTES
from rules.figures import Figure, GameState
from rules.table import Event, Instructions, Procedure, Question
from tests.releases.frozen import HERE, read

BASES = (Event, Figure, GameState, Instructions, Letter, Procedure, Question, Ruling)


def routes_kept(folder):
    scenes = read(folder / "scenes.json")["scenes"].values()
    lists = (each for scene in scenes for each in [*scene["rounds"], scene["answers"]])
    return {control["id"].partition(":")[0] for controls in lists for control in controls}


def tags_stored(folder):
    dump = gzip.decompress((folder / "database.sql.gz").read_bytes()).decode()
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(dump)
        packed = db.execute("SELECT document FROM snapshots")
        snapshots = [zlib.decompress(document).decode() for (document,) in packed]
    return set(re.findall(r'"type":"([\w.]+)"', "".join([dump, *snapshots])))


def tags_defined():
    """Of the classes that have no subclass."""
    kinds = list(BASES)
    for kind in kinds:
        kinds += kind.__subclasses__()
    return {tag_of(kind) for kind in kinds if not kind.__subclasses__()}


def report(what, defined, found):
    missing = ", ".join(sorted(defined - found)) or "none"
    print(f"{what}: {len(defined & found)} of {len(defined)}. Missing: {missing}.")


if __name__ == "__main__":
    report("Routes", set(_ROUTES), routes_kept(HERE / sys.argv[1]))
    report("Stored classes", tags_defined(), tags_stored(HERE / sys.argv[1]))
