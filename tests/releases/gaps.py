"""Lists the routes and the stored classes that a full set lacks: see scripts/fixtures.

It looks inside the bot, as the tests must not, and counts the classes that are stored by name.
"""

import gzip
import re
import sqlite3
import sys
import zlib
from contextlib import closing

from bot.catalogue import install
from bot.engine import Ruling, stored_kinds
from bot.engine.model import Outgoing
from bot.gateway.router import ROUTES
from rules.command import Command
from rules.state import Figure, GameState
from rules.table import Event, Instructions, Procedure, Question
from tests.releases.frozen import HERE, read

BASES = (Command, Event, Figure, GameState, Instructions, Outgoing, Procedure, Question, Ruling)


def routes_kept(folder):
    scenes = read(folder / "scenes.json")["scenes"].values()
    lists = (each for scene in scenes for each in [*scene["rounds"], scene["answers"]])
    return {re.split("[:~]", control["id"])[0] for controls in lists for control in controls}


def tags_stored(folder):
    dump = gzip.decompress((folder / "database.sql.gz").read_bytes()).decode()
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(dump)
        packed = db.execute("SELECT document FROM snapshots")
        snapshots = [zlib.decompress(document).decode() for (document,) in packed]
    return set(re.findall(r'"type":"([\w.]+)"', "".join([dump, *snapshots])))


def tags_defined():
    return {kind.stored_as for base in BASES for kind in stored_kinds(base)}


def report(what, defined, found):
    missing = ", ".join(sorted(defined - found)) or "none"
    print(f"{what}: {len(defined & found)} of {len(defined)}. Missing: {missing}.")


if __name__ == "__main__":
    install()
    report("Routes", set(ROUTES), routes_kept(HERE / sys.argv[1]))
    report("Stored classes", tags_defined(), tags_stored(HERE / sys.argv[1]))
