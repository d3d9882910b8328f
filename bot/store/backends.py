"""Where SQLite and PostgreSQL differ: connecting, and keeping to one owner."""

import asyncio
import importlib.util
import ssl
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, ClassVar

from filelock import FileLock, Timeout
from sqlalchemy import URL, event, func, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.errors import CannotStart, log
from bot.store.postgres_url import for_asyncpg


class Backend(ABC):
    path: Path | None = None
    failures: tuple[type[Exception], ...] = (DBAPIError, OSError)

    def __init__(self, url: URL) -> None:
        self.url, self.lost = url, asyncio.Event()
        self._is_closing = False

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

    def expect_close(self) -> None:
        """Note that the owner is closing its connection, which is then no loss."""
        self._is_closing = True

    @abstractmethod
    def may_pass(self, error: Exception) -> bool:
        """Whether a failure to open is an outage, and not a wrong setting."""

    def explain(self, error: Exception) -> str:
        return str(_cause(error)) or type(error).__name__

    def _in_use(self) -> CannotStart:
        return CannotStart(
            f"Another Umpire is using the database {self.url.database}: stop it first."
        )


def _cause(error: Exception) -> BaseException | None:
    return error.orig if isinstance(error, DBAPIError) else error


class Sqlite(Backend):
    PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")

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
        for pragma in self.PRAGMAS:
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

    def may_pass(self, error: Exception) -> bool:
        return getattr(_cause(error), "sqlite_errorname", "") in ("SQLITE_BUSY", "SQLITE_FULL")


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
    # SQLSTATE classes: a broken connection, no room, and a server that is starting or stopping.
    _OUTAGES = ("08", "53", "57")

    def __init__(self, url: URL) -> None:
        if importlib.util.find_spec("asyncpg") is None:
            raise CannotStart('PostgreSQL needs the postgres extra: pip install ".[postgres]".')
        import asyncpg

        self._no_primary = asyncpg.TargetServerAttributeNotMatched
        self.failures = (
            *self.failures,
            *(asyncpg.PostgresError, asyncpg.InterfaceError, self._no_primary, TypeError),
        )
        self._binds_channel = url.query.get("channel_binding") == "require"
        url, self._arguments = for_asyncpg(url)
        super().__init__(url)

    def engine(self, **options: Any) -> AsyncEngine:
        arguments = {"server_settings": self._SETTINGS, "command_timeout": self._STATEMENT_SECONDS}
        # Providers drop idle connections. The ping replaces one before a reader meets it.
        return super().engine(
            connect_args=self._arguments | arguments, pool_pre_ping=True, **options
        )

    def may_pass(self, error: Exception) -> bool:
        cause = _cause(error)
        if isinstance(cause, OSError):
            return not isinstance(cause, ssl.SSLCertVerificationError | PermissionError)
        return (
            getattr(error, "connection_invalidated", False)
            or isinstance(getattr(cause, "orig", cause), self._no_primary)
            or (getattr(cause, "sqlstate", None) or "").startswith(self._OUTAGES)
        )

    def explain(self, error: Exception) -> str:
        said = super().explain(error)
        if self._binds_channel and isinstance(error, ssl.SSLCertVerificationError):
            return (
                f"{said}. With channel_binding=require the server's certificate is checked: "
                "give the provider's as sslrootcert, or remove channel_binding"
            )
        return said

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
        self._is_closing = False
        driver.add_termination_listener(self._note_loss)
        event.listen(engine.sync_engine, "invalidate", self._note_loss)
        return connection

    def _note_loss(self, *_event: object) -> None:
        if not self._is_closing:
            self.lost.set()

    async def _locked(self, connection: AsyncConnection) -> bool:
        async with connection.begin():
            return bool(await connection.scalar(select(func.pg_try_advisory_lock(self._LOCK))))

    def disown(self) -> None:
        """Do nothing: closing the connection has released the lock."""
