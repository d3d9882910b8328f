"""Connections and transactions."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.errors import CannotStart
from bot.store.migrate import migrate

Connection = AsyncConnection
Unavailable = OperationalError

_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")


class Database:
    def __init__(self, url: str) -> None:
        self.url = _async_url(url)
        # Parameters hold secrets, and would otherwise be quoted in errors.
        self._engine = create_async_engine(self.url, hide_parameters=True)
        event.listen(self._engine.sync_engine, "connect", _set_pragmas)
        # SQLite has one writer. Queueing here is fair; its own busy handler sleeps and retries.
        self._turn = asyncio.Lock()

    @property
    def path(self) -> Path:
        return Path(self.url.database or "")

    async def open(self) -> None:
        """Bring the database up to this release."""
        try:
            async with self.write() as tx:
                await tx.run_sync(migrate)
        except DBAPIError as error:
            raise CannotStart(
                f"The database {self.url.database} cannot be opened: {error.orig}."
            ) from None

    async def close(self) -> None:
        async with self._turn:
            await self._engine.dispose()

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Connection]:
        """One transaction: committed on leaving, rolled back on an exception."""
        async with self._turn, self._engine.begin() as tx:
            yield tx

    def read(self) -> Connection:
        return self._engine.connect()


def _async_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise CannotStart("DATABASE_URL must name a SQLite file, as in sqlite:///umpire.db.")
    return url.set(drivername="sqlite+aiosqlite")


def _set_pragmas(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    for pragma in _PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()
