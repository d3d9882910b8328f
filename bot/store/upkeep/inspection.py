"""Looking at a database without owning, creating or changing it, so a running bot is unharmed."""

import asyncio
import os
import sqlite3
from contextlib import closing
from enum import Enum, auto
from importlib import resources
from pathlib import Path

from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from bot.store.database import Database

_MAY_WRITE = text(
    "SELECT has_schema_privilege(current_schema(), 'CREATE')"
    " AND current_setting('transaction_read_only') = 'off'"
)


class Condition(Enum):
    CURRENT = auto()
    EMPTY = auto()
    OLDER = auto()
    NEWER = auto()
    READ_ONLY = auto()
    NO_FOLDER = auto()


class Unreadable(Exception):
    """Holds the driver's own words for why."""


async def condition_of(database: Database) -> Condition:
    """Inspect a database that has not been opened."""
    if database.path:
        return await asyncio.to_thread(_of_file, database.path.resolve())
    try:
        async with database.read() as db:
            may_write = await db.scalar(_MAY_WRITE)
            revision = await db.run_sync(
                lambda connection: MigrationContext.configure(connection).get_current_revision()
            )
    except Exception as error:  # The driver has no one class for a wrong URL, host or password.
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise Unreadable(str(cause) or type(cause).__name__) from None
    finally:
        await database.close()
    return _of_revision(revision) if may_write else Condition.READ_ONLY


def _of_file(file: Path) -> Condition:
    try:
        if not file.parent.is_dir():
            return Condition.NO_FOLDER
        # SQLite keeps its journal beside the file, so the folder must be writable too.
        if not all(os.access(each, os.W_OK) for each in (file.parent, file) if each.exists()):
            return Condition.READ_ONLY
        return _of_revision(_revision_in(file) if file.exists() else None)
    except (OSError, sqlite3.Error) as error:
        raise Unreadable(str(error)) from None


def _revision_in(file: Path) -> str | None:
    with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as db:
        if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise Unreadable("the file is damaged")
        if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").fetchone():
            return None
        row = db.execute("SELECT version_num FROM alembic_version").fetchone()
    return str(row[0]) if row else None


def _of_revision(revision: str | None) -> Condition:
    if revision is None:
        return Condition.EMPTY
    scripts = ScriptDirectory(str(resources.files("migrations")))
    if revision == scripts.get_current_head():
        return Condition.CURRENT
    known = {script.revision for script in scripts.walk_revisions()}
    return Condition.OLDER if revision in known else Condition.NEWER
