import asyncio
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import create_engine

from bot.errors import CannotStart
from bot.store import heartbeat
from bot.store.database import Database, OwnershipLost
from bot.store.schema import metadata
from bot.store.upkeep.migrate import migrate
from tests.harness import databases


async def test_the_migrations_build_the_schema(database):
    async with database.read() as db:
        differences = await db.run_sync(
            lambda c: compare_metadata(MigrationContext.configure(c), metadata)
        )
    assert differences == []


async def test_sqlite_commits_are_durable_and_checked(tmp_path):
    database = Database(f"sqlite:///{tmp_path}/umpire.db")
    await database.open()
    async with database.write() as tx:
        found = [
            (await tx.exec_driver_sql(f"PRAGMA {each}")).scalar()
            for each in ("journal_mode", "synchronous", "foreign_keys")
        ]
    await database.close()
    assert found == ["wal", 2, 1]


@pytest.mark.parametrize("url", ["umpire.db", "sqlite://", "mysql://host/db", "postgresql://host"])
def test_a_url_that_could_not_keep_games_is_refused(url):
    with pytest.raises(CannotStart, match="DATABASE_URL"):
        Database(url)


async def test_a_file_that_is_no_database_is_named(tmp_path):
    (tmp_path / "notes.db").write_text("Dear Nelson," * 100)
    with pytest.raises(CannotStart, match=r"notes\.db cannot be opened"):
        await Database(f"sqlite:///{tmp_path}/notes.db").open()


async def test_a_file_is_copied_before_it_is_migrated(tmp_path):
    url = f"sqlite:///{tmp_path}/umpire.db"
    engine = create_engine(url)
    with engine.begin() as old:
        migrate(old, tmp_path / "umpire.db", to="0001")
    engine.dispose()
    database = Database(url)
    await database.open()
    await database.close()
    with closing(sqlite3.connect(tmp_path / "umpire.db.before-upgrade")) as copy:
        assert copy.execute("SELECT * FROM alembic_version").fetchall() == [("0001",)]


async def test_a_failed_transaction_leaves_nothing(database):
    async def fail():
        async with database.write() as tx:
            await heartbeat.beat(tx, 1805.0)
            raise LookupError

    with pytest.raises(LookupError):
        await fail()
    async with database.read() as db:
        assert await heartbeat.last(db) is None


async def test_a_second_owner_is_refused_until_the_first_has_gone(database, url):
    with pytest.raises(CannotStart, match="Another Umpire"):
        await Database(url).open(wait=False)
    await database.close()
    second = Database(url)
    await second.open()
    await second.close()


@databases.postgres_only
async def test_a_standby_takes_over_and_the_deposed_owner_can_write_nothing(database, url):
    standby = Database(url)
    taking_over = asyncio.create_task(standby.open())
    await asyncio.wait([taking_over], timeout=0.5)
    assert not taking_over.done()
    databases.sql(
        url,
        "SELECT pg_terminate_backend(pid) FROM pg_locks l, pg_database d WHERE locktype = "
        "'advisory' AND l.database = d.oid AND datname = current_database()",
    )
    await taking_over
    await database.lost.wait()
    with pytest.raises(OwnershipLost):
        await database.write().__aenter__()
    await standby.close()


@databases.postgres_only
async def test_a_database_that_does_not_exist_is_named():
    with pytest.raises(CannotStart, match="nowhere cannot be opened"):
        await Database(f"{databases.POSTGRES}/nowhere").open()
