"""Copies of a SQLite database, consistent even while the bot is writing to it."""

import itertools
import sqlite3
from contextlib import closing, suppress
from datetime import date, datetime, timedelta
from pathlib import Path

from bot.errors import CannotStart

UPGRADE_COPY_KEPT = timedelta(days=7)


def back_up(database: Path, target: Path) -> None:
    """Copy the database. The target appears whole or not at all."""
    if target.resolve() == database.resolve():
        raise CannotStart(f"{target} is the database itself.")
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        _copy(database, partial)
        with closing(sqlite3.connect(partial)) as copy:
            copy.execute("PRAGMA journal_mode=DELETE")  # One file, with no companions.
        partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        partial.unlink(missing_ok=True)
        raise CannotStart(f"{database} cannot be copied to {target}: {error}.") from None


def back_up_daily(database: Path, today: date, keep: int) -> None:
    folder = database.parent / "backups"
    target = folder / f"{database.stem}-{today}.db"
    if not target.exists():
        folder.mkdir(mode=0o700, exist_ok=True)
        back_up(database, target)
    for old in sorted(folder.glob(f"{database.stem}-????-??-??.db"))[:-keep]:
        old.unlink()


def back_up_before_upgrade(database: Path) -> None:
    back_up(database, _upgrade_copy(database))


def expire_copies(database: Path, now: datetime) -> None:
    """Delete an old copy from before an upgrade, and any old half-made one that a crash left.

    They would otherwise keep for ever the data of people who have since been erased.
    """
    upgrade_copy = _upgrade_copy(database)
    half_made = (database.parent / "backups").glob(f"{database.stem}-????-??-??.db.partial")
    for copy in (upgrade_copy, Path(f"{upgrade_copy}.partial"), *half_made):
        with suppress(FileNotFoundError):
            if copy.stat().st_mtime < (now - UPGRADE_COPY_KEPT).timestamp():
                copy.unlink()


def _upgrade_copy(database: Path) -> Path:
    return database.with_name(f"{database.name}.before-upgrade")


def require_sound(backup: Path) -> None:
    try:
        with closing(_read_only(backup)) as source:
            sound = source.execute("PRAGMA integrity_check").fetchone() == ("ok",)
            source.execute("SELECT * FROM alembic_version, games LIMIT 1")
    except sqlite3.Error:
        sound = False
    if not sound:
        raise CannotStart(f"{backup} is not a sound backup of Umpire's database.")


def restore(backup: Path, database: Path) -> Path | None:
    """Put a backup in the database's place, and return where the old file has gone."""
    aside = put_aside(database) if database.exists() else None
    back_up(backup, database)
    return aside


def put_aside(database: Path) -> Path:
    """Rename the database. It is not copied, since it may be too damaged to read."""
    names = (database.with_name(f"{database.name}.replaced-{n}") for n in itertools.count(1))
    aside = next(name for name in names if not name.exists())
    for suffix in ("", "-wal", "-shm"):
        if (file := Path(f"{database}{suffix}")).exists():
            file.rename(f"{aside}{suffix}")
    return aside


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def _copy(source: Path, target: Path) -> None:
    with closing(_read_only(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)
