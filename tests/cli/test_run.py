"""The command in its own process. Discord is a few canned answers on loopback."""

import asyncio
import json
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from aiohttp import web

from tests.harness.cli import ROOT, as_process, clean_environment

_USER = {"id": "7", "username": "Umpire", "discriminator": "0", "avatar": None}
_APPLICATION = {"id": "42", "name": "Umpire", "description": "", "icon": None, "owner": _USER}
_LOGINS = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
_ANSWERS = {
    "/api/users/@me": _USER,
    "/api/oauth2/applications/@me": _APPLICATION
    | {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""},
    "/api/applications/42/commands": [],
}


async def gateway(request):
    socket = web.WebSocketResponse()
    await socket.prepare(request)
    await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45000}})
    async for message in socket:
        if (sent := message.json())["op"] == 2:
            ready = {"user": _USER, "guilds": [], "shard": sent["d"]["shard"], "session_id": "s"}
            ready["resume_gateway_url"] = f"ws://{request.host}/gateway"
            await socket.send_json({"op": 0, "t": "READY", "s": 1, "d": ready})
    return socket


@pytest.fixture
async def start(tmp_path):
    async def answer(request):
        if request.path == "/gateway":
            return await gateway(request)
        known = request.headers["Authorization"] == "Bot good"
        sharding = {"url": f"ws://{request.host}/gateway", "shards": 1}
        sharding["session_start_limit"] = _LOGINS
        answers = _ANSWERS | {"/api/gateway/bot": sharding}
        body = json.dumps(answers[request.path] if known else {}).encode()
        return web.Response(
            body=body, status=200 if known else 401, content_type="application/json"
        )

    async def start(token, **settings):
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.harness.loopback", str(runner.addresses[0][1])),
            cwd=tmp_path,
            env=clean_environment(DISCORD_TOKEN=token, PYTHONPATH=str(ROOT), **settings),
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )
        started.append(process)
        return process

    started = []
    runner = web.ServerRunner(web.Server(answer), shutdown_timeout=1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    yield start
    for process in started:
        if process.returncode is None:
            process.kill()
    await runner.cleanup()


async def finish(process):
    _out, said = await asyncio.wait_for(process.communicate(), 60)
    return process.returncode, said.decode().splitlines()


@pytest.mark.slow
async def test_it_prints_the_invite_link_and_stops_cleanly_on_sigterm(start, tmp_path):
    process = await start("good")
    invitation = (await asyncio.wait_for(process.stdout.readline(), 60)).decode()
    process.send_signal(signal.SIGTERM)
    code, said = await finish(process)
    assert "client_id=42" in invitation
    assert f"permissions={1 << 10 | 1 << 11 | 1 << 15 | 1 << 16 | 1 << 38}" in invitation
    assert code == 0
    assert said[-1].endswith("Stopped.")
    assert not any("Traceback" in line for line in said)
    assert (tmp_path / "umpire.db").stat().st_mode & 0o077 == 0


@pytest.mark.slow
async def test_it_is_healthy_from_when_discord_is_ready_until_it_stops(start, tmp_path):
    def health():
        return as_process("health", cwd=tmp_path).returncode

    assert health() == 1
    process = await start("good", LOG_FORMAT="JSON")
    async with asyncio.timeout(60):
        while await asyncio.to_thread(health):
            assert process.returncode is None
    process.send_signal(signal.SIGTERM)
    _code, said = await finish(process)
    assert health() == 1
    assert [json.loads(line)["message"] for line in said][-1] == "Stopped."


@pytest.mark.slow
async def test_the_reason_for_not_starting_is_in_the_logs_format(start):
    code, [said] = await finish(await start("bad", LOG_FORMAT="json"))
    assert (code, json.loads(said)["level"]) == (2, "ERROR")


@pytest.mark.parametrize(("token", "sentence"), [("", "is not set"), ("bad", "Discord rejected")])
@pytest.mark.slow
async def test_a_missing_or_rejected_token_gets_one_sentence(start, token, sentence):
    code, [said] = await finish(await start(token))
    assert code == 2
    assert sentence in said


@pytest.mark.slow
async def test_a_database_from_a_newer_release_gets_one_sentence(start, tmp_path):
    with closing(sqlite3.connect(tmp_path / "umpire.db")) as db:
        db.executescript("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    code, [said] = await finish(await start("good"))
    assert code == 2
    assert "newer release" in said


@pytest.mark.slow
def test_the_bot_never_loads_the_simulator():
    check = "import sys, bot.cli.main, bot.cli.serve; sys.exit('simcord' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT).returncode == 0


@pytest.mark.slow
def test_a_missing_file_is_a_wrong_call(tmp_path):
    result = as_process("resolve", "nothing.json", cwd=tmp_path)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)


@pytest.mark.slow
def test_the_demo_plays_a_battle(tmp_path):
    result = as_process("demo", cwd=tmp_path)
    assert (result.returncode, result.stderr) == (0, "")
    assert "Britain picked Melee" in result.stdout
    assert "DMs to Alice" in result.stdout


@pytest.mark.slow
def test_the_combat_demo_charges_a_square_with_guns_in_support(tmp_path):
    result = as_process("demo", "ccn", "--export", "game.json", cwd=tmp_path)
    assert "The square rolls first" in result.stdout
    assert "with French horse artillery" in result.stdout
    assert as_process("verify", "game.json", cwd=tmp_path).returncode == 0


@pytest.mark.slow
def test_the_orders_demo_plays_three_turns(tmp_path):
    printed = as_process("demo", "orders", cwd=tmp_path).stdout
    for moment in (
        "active from turn 2",
        "Captured:",
        "✉️ Brigade Morel to France",
        "Captured: France to Brigade Morel",
        "The umpire's report on turn 1, to Dave",
        "the alternative is active",
        "Turn 3: the markers",
    ):
        assert moment in printed
