"""Scratch databases on the PostgreSQL server that UMPIRE_TEST_POSTGRES names, if any."""

import asyncio
import itertools
import os
import re
import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

SERVER = os.environ.get("UMPIRE_TEST_POSTGRES", "")
needed = pytest.mark.skipif(not SERVER, reason="scripts/test-postgres runs it")
absent = pytest.mark.skipif(bool(SERVER), reason="is about a SQLite file")


def sql(url, statement, *parameters):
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
    """On that server, or else a SQLite file in the folder."""
    if not SERVER:
        yield f"sqlite:///{folder}/umpire.db"
        return
    name = f"umpire_{secrets.token_hex(6)}"
    sql(f"{SERVER}/postgres", f"CREATE DATABASE {name}")
    try:
        yield f"{SERVER}/{name}"
    finally:
        sql(f"{SERVER}/postgres", f"DROP DATABASE {name} WITH (FORCE)")
