"""Scratch databases: on the PostgreSQL server that UMPIRE_TEST_POSTGRES names, or else SQLite."""

import asyncio
import itertools
import os
import re
import secrets
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import make_url

POSTGRES = os.environ.get("UMPIRE_TEST_POSTGRES", "")
postgres_only = pytest.mark.skipif(not POSTGRES, reason="scripts/test-postgres runs it")
sqlite_only = pytest.mark.skipif(bool(POSTGRES), reason="is about a SQLite file")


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
