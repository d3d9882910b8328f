"""aiosqlite, with no more trips to its thread than it takes to keep the event loop from waiting."""

import sqlite3
from functools import partial
from typing import Any

import aiosqlite

BRIEF = "/* brief */"
"""Marks a statement that touches a few rows by key, and so takes less time than the trip."""


class _Cursor(sqlite3.Cursor):
    """Reads its rows along with the statement, so that fetching them touches no disk."""

    _rows: list[Any]

    def execute(self, *arguments: Any) -> "_Cursor":
        self._rows = sqlite3.Cursor.fetchall(super().execute(*arguments))
        return self

    def fetchall(self) -> list[Any]:
        return self._rows


class _Connection(aiosqlite.Connection):
    """SQLAlchemy makes four calls for a statement, and a trip costs more than most statements."""

    async def _execute(self, fn: Any, *args: Any, **kwargs: Any) -> Any:
        owner = getattr(fn, "__self__", None)
        if fn == self._conn.cursor:
            return fn(_Cursor)
        if isinstance(owner, _Cursor) and (
            fn in (owner.fetchall, owner.close) or self._is_brief(*args[:1])
        ):
            return fn(*args)
        return await super()._execute(fn, *args, **kwargs)  # type: ignore[no-untyped-call]

    def _is_brief(self, sql: object = None) -> bool:
        """A transaction's first write may have to wait for the lock."""
        return (
            isinstance(sql, str)
            and BRIEF in sql
            and (self.in_transaction or sql.startswith("SELECT"))
        )


def connect(*arguments: Any, **options: Any) -> aiosqlite.Connection:
    connection = _Connection(partial(sqlite3.connect, *arguments, **options), iter_chunk_size=64)
    connection._thread.daemon = True  # As SQLAlchemy would have it: no process waits for it.
    return connection
