"""Scratch databases: on the PostgreSQL server that UMPIRE_TEST_POSTGRES names, or else SQLite."""

import asyncio
import itertools
import os
import re
import secrets
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import cache
from unittest import mock

import aiosqlite
import pytest
from sqlalchemy import create_engine, make_url

from bot.store.backends import Sqlite
from bot.store.upkeep.migrate import migrate

POSTGRES = os.environ.get("UMPIRE_TEST_POSTGRES", "")
postgres_only = pytest.mark.skipif(not POSTGRES, reason="scripts/test-postgres runs it")
sqlite_only = pytest.mark.skipif(bool(POSTGRES), reason="is about a SQLite file")
_UNSYNCED = (*Sqlite.PRAGMAS, "synchronous=OFF")


def sql(url, statement, *parameters):
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(make_url(url).database)) as db, db:
            return db.execute(statement, parameters).fetchall()
    import asyncpg

    numbers = itertools.count(1)

    async def run():
        connection = await asyncpg.connect(url)
        try:
            numbered = re.sub(r"\?", lambda _mark: f"${next(numbers)}", statement)
            return list(map(tuple, await connection.fetch(numbered, *parameters)))
        finally:
            await connection.close()

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, run()).result()


@cache
def _migrated():
    """An empty database of today's revision. Migrating afresh would be a sixth of a test."""
    engine = create_engine("sqlite://")
    with engine.begin() as connection:
        migrate(connection, None)
    with engine.connect() as connection:
        return connection.connection.driver_connection.serialize()


@contextmanager
def quick_url(folder):
    """As `scratch_url`, but a SQLite file is migrated already, and does not wait for the disk."""
    with scratch_url(folder) as url, mock.patch.object(Sqlite, "PRAGMAS", _UNSYNCED):
        if not (POSTGRES or (folder / "umpire.db").exists()):
            (folder / "umpire.db").touch(0o600)
            (folder / "umpire.db").write_bytes(_migrated())
        yield url


@contextmanager
def scratch_url(folder):
    if not POSTGRES:
        yield f"sqlite:///{folder}/umpire.db"
        return
    name = f"umpire_{secrets.token_hex(6)}"
    sql(f"{POSTGRES}/postgres", f"CREATE DATABASE {name}")
    try:
        yield f"{POSTGRES}/{name}"
    finally:
        sql(f"{POSTGRES}/postgres", f"DROP DATABASE {name} WITH (FORCE)")


def on_the_event_loop():
    """Run SQLite's statements without aiosqlite's thread, whose hand-overs are a third of a test.

    Other tasks still get a turn before each statement, so they interleave as they would.
    """

    async def execute(_connection, call, *arguments, **options):
        if call.__name__ in ("execute", "commit"):
            await asyncio.sleep(0)
        return call(*arguments, **options)

    return mock.patch.object(aiosqlite.Connection, "_execute", execute)
