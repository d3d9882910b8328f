import asyncio
import os
import signal
import subprocess
import sys
import time

import pytest

from bot.cli import pulse
from bot.cli.health import Health, read_health, write_health
from bot.cli.serve import serve
from bot.settings import Settings
from bot.store.database import Database
from tests.harness import databases
from tests.harness.cli import ROOT, in_process


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("HEALTH_FILE", str(tmp_path / "health"))
    return tmp_path / "health"


@pytest.mark.parametrize(
    ("health", "age", "code", "said"),
    [
        (Health.WELL, 0, 0, "Well"),
        (Health.STANDING_BY, 0, 0, "Standing by"),
        (Health.NO_GATEWAY, 0, 1, "Discord"),
        (Health.NO_DATABASE, 0, 1, "database"),
        (Health.WELL, 31, 1, "hung"),
    ],
)
def test_the_command_says_what_the_bot_last_found(file, health, age, code, said):
    write_health(file, health)
    os.utime(file, (time.time() - age,) * 2)
    result = in_process("health")
    assert result.exit_code == code
    assert said in result.stdout


def test_it_loads_neither_discord_nor_the_database():
    check = (
        "import sys, bot.cli.main, bot.cli.health, bot.settings;"
        "sys.exit('discord' in sys.modules or 'sqlalchemy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT).returncode == 0


async def test_a_bot_with_a_shard_down_is_not_well(world):
    assert await pulse.examine(world.env.bot) is Health.WELL
    await world.gateway_event("shard_disconnect", 0)
    assert await pulse.examine(world.env.bot) is Health.NO_GATEWAY


@databases.sqlite_only
async def test_a_bot_whose_writes_fail_is_not_well_until_they_succeed(world):
    world.sql("CREATE TRIGGER full BEFORE INSERT ON heartbeat BEGIN SELECT RAISE(FAIL, ''); END")
    await world.wait(minutes=4)
    world.expect_error()
    assert await pulse.examine(world.env.bot) is Health.NO_DATABASE
    world.sql("DROP TRIGGER full")
    await world.wait(minutes=1)
    assert await pulse.examine(world.env.bot) is Health.WELL


async def test_a_bot_whose_reads_fail_is_not_well(world):
    world.sql("ALTER TABLE heartbeat RENAME TO lost")
    assert await pulse.examine(world.env.bot) is Health.NO_DATABASE
    world.sql("ALTER TABLE lost RENAME TO heartbeat")


async def test_a_standby_is_healthy_and_stops_when_told(file, tmp_path, monkeypatch):
    monkeypatch.setattr(Database, "open", lambda _self: asyncio.Event().wait())
    monkeypatch.delattr("discord.Client.login")  # A standby leaves Discord alone.
    monkeypatch.setattr(pulse, "INTERVAL_SECONDS", 0.01)
    monkeypatch.setattr(os, "umask", lambda _mask: 0)
    settings = Settings(discord_token="unused", database_url=f"sqlite:///{tmp_path}/umpire.db")
    serving = asyncio.create_task(serve(settings))
    async with asyncio.timeout(30):
        while read_health(file) is not Health.STANDING_BY:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        signal.raise_signal(signal.SIGTERM)
        await serving
    assert read_health(file) is Health.ABSENT
