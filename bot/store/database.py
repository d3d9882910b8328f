"""Connections and transactions."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

from sqlalchemy import Select, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, InterfaceError, OperationalError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.errors import CannotStart
from bot.store.backends import Backend, Postgres, Sqlite

Connection = AsyncConnection


class OwnershipLost(ConnectionError):
    pass


class DatabaseDown(CannotStart):
    """The database cannot be opened now, but may be later with the same settings."""


Unavailable = OperationalError | InterfaceError
WRITE_FAILURES = (DBAPIError, OSError)


class Database:
    """The database. One process owns it, and writes through one connection, in turn."""

    def __init__(self, url: str) -> None:
        self._backend = _backend_for(url)
        self.lost = self._backend.lost
        """Set when another process may have become the owner. This one must then stop."""
        self._writing = self._backend.engine()
        self._reading = self._backend.engine(
            isolation_level="AUTOCOMMIT", skip_autocommit_rollback=True
        )
        self._writer: Connection | None = None
        self._turn = asyncio.Lock()

    @property
    def path(self) -> Path | None:
        """The file, if it is SQLite."""
        return self._backend.path

    async def open(self, *, wait: bool = True) -> None:
        """Become its owner, and bring it up to this release."""
        # Not above, or each worker would load Alembic.
        from bot.store.upkeep.migrate import migrate

        if self._writer:
            return
        try:
            self._writer = await self._backend.own(self._writing, wait=wait)
            async with self.write() as tx:
                await tx.run_sync(migrate, self.path)
        except BaseException as error:
            await self.close()
            if isinstance(error, self._backend.failures):
                kind = DatabaseDown if self._backend.may_pass(error) else CannotStart
                raise kind(
                    f"The database {self._backend.url.database} cannot be opened: "
                    f"{self._backend.explain(error)}."
                ) from None
            raise

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Own a SQLite file without opening it, in order to replace it."""
        assert isinstance(self._backend, Sqlite)
        self._backend.claim()
        try:
            yield
        finally:
            self._backend.disown()

    async def close(self) -> None:
        async with self._turn:
            writer, self._writer = self._writer, None
            self._backend.expect_close()
            await self._reading.dispose()
            if writer:
                await writer.close()
            await self._writing.dispose()
            self._backend.disown()

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Connection]:
        """One transaction: committed on leaving, rolled back on an exception."""
        async with self._turn:
            if self._writer is None or self.lost.is_set():
                raise OwnershipLost
            async with self._writer.begin():
                yield self._writer

    def read(self) -> Connection:
        return self._reading.connect()

    @asynccontextmanager
    async def read_at_one_moment(self) -> AsyncIterator[Connection]:
        """Open a transaction that sees one moment. On PostgreSQL it needs no ownership."""
        level = "SERIALIZABLE" if self.path else "REPEATABLE READ"
        async with self._writing.execution_options(isolation_level=level).begin() as db:
            if self.path:  # The driver would begin one only at the first write.
                await db.exec_driver_sql("BEGIN")
            yield db


async def pages_of(db: Connection, found: Select[str], size: int) -> AsyncIterator[Sequence[str]]:
    """A long result, `size` rows at a time. It needs a transaction."""
    async with db.stream_scalars(found.execution_options(yield_per=size)) as rows:
        async for page in rows.partitions():
            yield page


def _backend_for(text: str) -> Backend:
    with suppress(ArgumentError, ValueError):
        url = make_url(text)
        kind = url.get_backend_name() if url.database not in (None, "", ":memory:") else None
        if kind == "sqlite":
            return Sqlite(url)
        if kind in ("postgresql", "postgres"):
            return Postgres(url)
    raise CannotStart(
        "DATABASE_URL must name a SQLite file or a PostgreSQL database, as in "
        "sqlite:///umpire.db or postgresql://user:password@host/umpire."
    )
