"""The bot, in its own process, when Discord or the database fails or refuses it."""

import json
import math
import socket
from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from discord import SessionStartLimits

from bot.cli.connection import wait_before_login
from bot.cli.health import Health, read_health
from tests.harness import databases
from tests.standin import BotProcess, Fault, Player, StandIn, until
from tests.standin.gateway import INVALID_SESSION

pytestmark = pytest.mark.slow

DAY = 24 * 60 * 60
SYNC = r"PUT /applications/\d+/commands"


class Strict(StandIn):
    """Counts down the day's logins, and can refuse the commands field by field."""

    logins = 1000
    wrong_with_commands = None

    async def _serve(self, request):
        if request.path == "/api/gateway/bot":
            left = {"total": 1000, "remaining": self.logins - self.gateway.identified}
            left |= {"reset_after": DAY * 1000, "max_concurrency": 1}
            return as_json({"url": self.gateway.url, "shards": 1, "session_start_limit": left})
        if request.method == "PUT" and self.wrong_with_commands:
            refusal = {"code": 50035, "message": "Invalid Form Body"}
            return as_json(refusal | {"errors": self.wrong_with_commands}, 400)
        return await super()._serve(request)


def as_json(body, status=200):
    return web.Response(
        body=json.dumps(body).encode(), status=status, content_type="application/json"
    )


@asynccontextmanager
async def spawned(discord, folder, **variables):
    bot = BotProcess(discord, folder, **variables)
    await bot.spawn()
    try:
        yield bot
    finally:
        await bot.kill()


async def challenged(discord):
    """Returns a player who has a button to press."""
    channel = discord.add_channel(discord.add_server())
    alice, bob = (Player(discord, channel, name) for name in ("Alice", "Bob"))
    await alice.type("naval battle", opponent=bob)
    await until(lambda: channel.messages)
    return bob


async def test_refused_commands_are_logged_in_full_and_old_buttons_work(tmp_path):
    async with Strict() as discord:
        async with BotProcess(discord, tmp_path):
            bob = await challenged(discord)
        rule = {"code": "BASE_TYPE_BAD_LENGTH", "message": "Must be between 1 and 100 in length."}
        discord.wrong_with_commands = {"0": {"description": {"_errors": [rule]}}}
        async with BotProcess(discord, tmp_path) as bot:
            assert "Recorded" in (await bob.press("Accept")).text
    assert "In command 'help'" in bot.log
    assert rule["message"] in bot.log
    assert "0.description: BASE_TYPE_BAD_LENGTH" in bot.log


async def test_commands_that_met_an_outage_are_sent_again(tmp_path):
    async with StandIn() as discord:
        discord.faults.append(Fault(SYNC, 503, times=1))
        async with BotProcess(discord, tmp_path) as bot:
            assert "help" in await until(lambda: discord.state.commands)
    assert "were not updated" in bot.log


@pytest.mark.parametrize("request_line", ["GET /users/@me", "GET /gateway/bot"])
async def test_a_login_is_tried_again_with_longer_pauses(tmp_path, request_line):
    async with StandIn() as discord:
        discord.faults.append(Fault(request_line, 503, times=2))
        async with BotProcess(discord, tmp_path) as bot:
            assert "Recorded" in (await (await challenged(discord)).press("Accept")).text
    assert "status 503" in bot.log
    assert bot.log.index("again in 1 s") < bot.log.index("again in 2 s")
    assert "Unclosed" not in bot.log


async def test_in_an_outage_it_is_unwell_and_stops_when_told(tmp_path):
    async with StandIn() as discord:
        discord.faults.append(Fault("GET /users/@me", 503))
        async with spawned(discord, tmp_path) as bot:
            await until(lambda: read_health(tmp_path / "umpire.health") is Health.NO_GATEWAY)
            assert await bot.stop() == 0
    assert bot.log.endswith("Stopped.\n")


async def test_a_socket_closed_before_hello_does_not_end_it(tmp_path, url):
    async with StandIn() as discord, BotProcess(discord, tmp_path, DATABASE_URL=url) as bot:
        bob = await challenged(discord)
        # A resume that finds nobody listening is what makes discord.py connect afresh.
        serve = discord.gateway.serve

        async def refuse_once(_request):
            discord.gateway.serve, discord.gateway.closes_before_hello = serve, 1
            return web.Response(status=503)

        discord.gateway.serve = refuse_once
        await discord.gateway.drop(resumable=False)
        await until(discord.gateway.ready.is_set)
        assert "Recorded" in (await bob.press("Accept")).text
    assert "Trying again in 1 s" in bot.log
    assert "database was lost" not in bot.log


async def test_it_pauses_when_every_attempt_to_resume_is_dropped(tmp_path):
    async with StandIn() as discord, BotProcess(discord, tmp_path) as bot:
        bob = await challenged(discord)
        discord.gateway.closes_before_hello = math.inf
        await discord.gateway.drop(resumable=False)
        await until(lambda: "keeps dropping the connection" in bot.log)
        discord.gateway.closes_before_hello = 0
        await until(discord.gateway.ready.is_set)
        assert "Recorded" in (await bob.press("Accept")).text


async def test_refused_logins_stop_before_the_days_allowance_is_spent(tmp_path):
    async with Strict() as discord:
        discord.logins, discord.gateway.refuses_logins_with = 505, INVALID_SESSION
        async with spawned(discord, tmp_path) as bot:
            await until(lambda: "Only 500 of today's 1000 logins" in bot.log)
            assert discord.gateway.identified == 5
            assert await bot.stop() == 0


@pytest.mark.parametrize("shards", [1, 2, 16, 100])
def test_a_crash_loop_cannot_spend_the_days_logins(shards):
    remaining, seconds = 1000, DAY
    while True:
        limits = SessionStartLimits(
            total=1000, remaining=remaining, reset_after=seconds * 1000, max_concurrency=1
        )
        if (seconds := seconds - wait_before_login(limits)) < 0.001:
            break
        remaining -= shards
        assert remaining > 0
    assert remaining < 200


@pytest.mark.parametrize(("code", "cure"), [(4004, "reset the token"), (4014, "upgrade Umpire")])
async def test_a_refusal_that_cannot_pass_ends_it_after_one_login(tmp_path, code, cure):
    async with StandIn() as discord, spawned(discord, tmp_path) as bot:
        discord.gateway.refuses_logins_with = code
        await until(lambda: cure in bot.log)
    assert discord.gateway.identified == 1
    assert "Trying again" not in bot.log


async def test_it_waits_for_a_database_that_is_down_and_spends_no_login(tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"postgresql://umpire@127.0.0.1:{deaf.getsockname()[1]}/umpire"
        async with StandIn() as discord, spawned(discord, tmp_path, DATABASE_URL=url) as bot:
            await until(lambda: "again in 2 s" in bot.log)
            await until(lambda: read_health(tmp_path / "umpire.health") is Health.NO_DATABASE)
            assert await bot.stop() == 0
    assert "umpire cannot be opened" in bot.log
    assert discord.gateway.identified == 0


@databases.postgres_only
async def test_it_owns_the_database_again_after_losing_it(tmp_path, url):
    async with StandIn() as discord, BotProcess(discord, tmp_path, DATABASE_URL=url) as bot:
        bob = await challenged(discord)
        await until(lambda: read_health(tmp_path / "umpire.health") is Health.WELL)
        databases.sql(
            url,
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = "
            "current_database() AND pid <> pg_backend_pid()",
        )
        await until(lambda: discord.gateway.identified == 2)
        assert "Recorded" in (await bob.press("Accept")).text
        assert await bot.stop() == 0
    assert "database was lost" in bot.log
