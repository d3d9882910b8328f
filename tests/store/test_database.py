import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from bot.errors import CannotStart
from bot.store.database import Database
from bot.store.schema import metadata


@pytest.fixture
async def database(tmp_path):
    database = Database(f"sqlite:///{tmp_path}/umpire.db")
    await database.open()
    yield database
    await database.close()


async def test_the_migrations_build_the_schema(database):
    async with database.read() as db:
        differences = await db.run_sync(
            lambda c: compare_metadata(MigrationContext.configure(c), metadata)
        )
    assert differences == []


@pytest.mark.parametrize(
    ("pragma", "value"), [("journal_mode", "wal"), ("synchronous", 2), ("foreign_keys", 1)]
)
async def test_commits_are_durable_and_checked(database, pragma, value):
    async with database.read() as db:
        assert (await db.exec_driver_sql(f"PRAGMA {pragma}")).scalar() == value


@pytest.mark.parametrize("url", ["umpire.db", "sqlite://", "mysql://host/db"])
def test_a_url_that_could_not_keep_games_is_refused(url):
    with pytest.raises(CannotStart, match="DATABASE_URL"):
        Database(url)


async def test_a_file_that_is_no_database_is_named(tmp_path):
    (tmp_path / "notes.db").write_text("Dear Nelson," * 100)
    database = Database(f"sqlite:///{tmp_path}/notes.db")
    with pytest.raises(CannotStart, match=r"notes\.db cannot be opened"):
        await database.open()
    await database.close()
