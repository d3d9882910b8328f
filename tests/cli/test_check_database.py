"""What `umpire check` says of a database, which it never changes."""

import os
import socket

import pytest

from bot.cli.check.database import check_database
from bot.cli.check.findings import Report, Verdict, failed
from bot.cli.logs import credentials
from bot.settings import Settings
from bot.store.database import Database
from tests.harness.databases import postgres_only, sql, sqlite_only


@pytest.fixture
async def made(url):
    database = Database(url)
    await database.open()
    await database.close()
    return url


async def test_a_new_database_is_not_set_up(url, tmp_path):
    for _ in range(2):
        finding = await check_database(url)
        assert finding.verdict is Verdict.OK
        assert "first start" in finding.text
    assert not list(tmp_path.iterdir())


async def test_the_owner_keeps_its_database_and_its_transaction(url):
    database = Database(url)
    await database.open()
    try:
        async with database.write() as tx:
            await tx.exec_driver_sql("UPDATE alembic_version SET version_num = 'written'")
            assert "up to date" in (await check_database(url)).text
        assert sql(url, "SELECT * FROM alembic_version") == [("written",)]
        assert not database.lost.is_set()
    finally:
        await database.close()


@pytest.mark.parametrize(
    ("revision", "verdict", "words"),
    [("0001", Verdict.OK, "will be upgraded"), ("9999", Verdict.FAILED, "newer release")],
)
async def test_another_releases_database_is_not_migrated(made, revision, verdict, words):
    sql(made, "UPDATE alembic_version SET version_num = ?", revision)
    finding = await check_database(made)
    assert finding.verdict is verdict
    assert words in finding.text
    assert sql(made, "SELECT * FROM alembic_version") == [(revision,)]


async def test_a_missing_folder(tmp_path):
    finding = await check_database(f"sqlite:///{tmp_path}/mistyped/umpire.db")
    assert finding.verdict is Verdict.FAILED
    assert "Make the folder" in finding.cure


@sqlite_only
@pytest.mark.parametrize("kept", [0, 8192], ids=["no database", "damaged"])
async def test_an_unreadable_file_is_left_as_it_is(made, tmp_path, kept):
    file = tmp_path / "umpire.db"
    spoilt = file.read_bytes()[:kept].ljust(file.stat().st_size, b"x")
    file.write_bytes(spoilt)
    finding = await check_database(made)
    assert finding.verdict is Verdict.FAILED
    assert "umpire restore" in finding.cure
    assert file.read_bytes() == spoilt


@sqlite_only
async def test_a_file_that_cannot_be_written(made, monkeypatch):
    # Not by its mode, which would not stop root.
    monkeypatch.setattr(os, "access", lambda path, _mode: path.is_dir())
    assert "cannot be written" in (await check_database(made)).text


@postgres_only
async def test_a_read_only_server(url):
    sql(url, f"ALTER DATABASE {url.rpartition('/')[2]} SET default_transaction_read_only = on")
    assert "cannot be written" in (await check_database(url)).text


async def test_a_server_that_is_down():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        finding = await check_database(f"postgresql://u:p@127.0.0.1:{deaf.getsockname()[1]}/umpire")
    assert finding.verdict is Verdict.FAILED
    assert "server is up" in finding.cure


def test_a_password_that_a_driver_quotes_is_withheld(capsys):
    settings = Settings(database_url="postgresql://umpire:hunter%402@127.0.0.1/umpire")
    Report(credentials(settings)).add("Database", failed("hunter@2 or hunter%402?", "Mend it."))
    assert "[withheld] or [withheld]? Mend it." in capsys.readouterr().out
