"""Where SQLite and PostgreSQL differ: connecting, and keeping to one owner."""

import asyncio
import importlib.util
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, ClassVar

from filelock import FileLock, Timeout
from sqlalchemy import URL, event, func, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.errors import CannotStart, log


class Backend(ABC):
    path: Path | None = None
    failures: tuple[type[Exception], ...] = (DBAPIError, OSError)

    def __init__(self, url: URL) -> None:
        self.url, self.lost = url, asyncio.Event()

    def engine(self, **options: Any) -> AsyncEngine:
        # Parameters hold secrets, and would otherwise be quoted in errors.
        return create_async_engine(
            self.url, hide_parameters=True, max_overflow=0, pool_timeout=None, **options
        )

    @abstractmethod
    async def own(self, engine: AsyncEngine, *, wait: bool) -> AsyncConnection:
        """Take the lock that makes this process the only writer, and return its connection."""

    @abstractmethod
    def disown(self) -> None: ...

    def _in_use(self) -> CannotStart:
        return CannotStart(
            f"Another Umpire is using the database {self.url.database}: stop it first."
        )


class Sqlite(Backend):
    _PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")

    def __init__(self, url: URL) -> None:
        super().__init__(url.set(drivername="sqlite+aiosqlite"))
        self.path = Path(url.database or "")
        # The operating system releases this lock if the process dies.
        self._lock = FileLock(f"{self.path.resolve()}.lock", blocking=False, thread_local=False)

    def engine(self, **options: Any) -> AsyncEngine:
        engine = super().engine(**options)
        event.listen(engine.sync_engine, "connect", self._set_pragmas)
        return engine

    def _set_pragmas(self, connection: Any, _record: object) -> None:
        cursor = connection.cursor()
        for pragma in self._PRAGMAS:
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    def claim(self) -> None:
        assert self.path
        if (
            not self.path.resolve().parent.is_dir()
        ):  # A mistyped path must not start a new database.
            raise CannotStart(
                f"The database {self.path} cannot be opened: there is no such folder."
            )
        try:
            self._lock.acquire()
        except Timeout:
            raise self._in_use() from None

    async def own(self, engine: AsyncEngine, *, wait: bool) -> AsyncConnection:
        self.claim()
        return await engine.connect()

    def disown(self) -> None:
        self._lock.release(force=True)


class Postgres(Backend):
    """Writes use the connection that holds the lock, so a process that loses it cannot write."""

    _LOCK = int.from_bytes(b"umpire")
    # So that the server lets go of a dead machine's lock in half a minute, not in hours.
    _SETTINGS: ClassVar = {
        "tcp_keepalives_idle": "15",
        "tcp_keepalives_interval": "5",
        "tcp_keepalives_count": "3",
        "tcp_user_timeout": "30000",
    }
    _STATEMENT_SECONDS = 120

    def __init__(self, url: URL) -> None:
        if importlib.util.find_spec("asyncpg") is None:
            raise CannotStart('PostgreSQL needs the postgres extra: pip install ".[postgres]".')
        import asyncpg

        self.failures = (*self.failures, asyncpg.PostgresError, asyncpg.InterfaceError, TypeError)
        # Hosting providers write libpq's `sslmode`, which asyncpg calls `ssl`.
        query = {"ssl" if key == "sslmode" else key: value for key, value in url.query.items()}
        super().__init__(url.set(drivername="postgresql+asyncpg", query=query))

    def engine(self, **options: Any) -> AsyncEngine:
        arguments = {"server_settings": self._SETTINGS, "command_timeout": self._STATEMENT_SECONDS}
        return super().engine(connect_args=arguments, **options)

    async def own(self, engine: AsyncEngine, *, wait: bool) -> AsyncConnection:
        connection = await engine.connect()
        try:
            if not await self._locked(connection):
                if not wait:
                    raise self._in_use()
                log.info("Another Umpire owns the database. Waiting to take over.")
                while not await self._locked(connection):  # noqa: ASYNC110  (a dead server is then noticed)
                    await asyncio.sleep(1)
        except BaseException:
            await connection.close()
            raise
        driver: Any = (await connection.get_raw_connection()).driver_connection
        driver.add_termination_listener(lambda _connection: self.lost.set())
        event.listen(engine.sync_engine, "invalidate", lambda *_event: self.lost.set())
        return connection

    async def _locked(self, connection: AsyncConnection) -> bool:
        async with connection.begin():
            return bool(await connection.scalar(select(func.pg_try_advisory_lock(self._LOCK))))

    def disown(self) -> None:
        """Do nothing: closing the connection has released the lock."""
