"""Real worker processes. Few tests here end one, since each new one takes time to start."""

import asyncio
import os
import signal
import sys
import time
from functools import partial

import pytest

from bot import workers
from bot.errors import Refused, WorkFailed, trace
from bot.i18n import speaking
from bot.limits import Limit
from bot.message import explain
from bot.sheets import read_sheet
from bot.workers import in_a_thread, off_the_loop, serving
from rules.dice import parse
from rules.refusals import Malformed
from tests.standin import until

bare = partial(off_the_loop, features=False)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


async def test_refusals_come_back_whole_and_in_the_callers_language():
    with speaking("fr"):
        with pytest.raises(Refused, match="Le fichier"):
            await off_the_loop(partial(read_sheet, b"\0\1\2\xff"))
        with pytest.raises(Malformed) as raised:
            await off_the_loop(partial(parse, "2d6 +"))
        assert await off_the_loop(partial(explain, raised.value)) == explain(raised.value)


async def test_a_fault_is_logged_with_its_place_and_without_its_text():
    with pytest.raises(WorkFailed) as raised:
        await bare(partial(int, "Melee"))
    assert "ValueError" in trace(raised.value)
    assert "in _do" in trace(raised.value)
    assert "Melee" not in trace(raised.value)


@pytest.mark.parametrize(
    ("work", "seconds", "refusal"),
    [
        (partial(os._exit, 1), 120, "cut short"),
        (partial(time.sleep, 600), 0.2, "limit of 0.2 seconds"),
        pytest.param(partial(bytearray, workers.MAX_MEMORY), 120, "MiB of memory", marks=on_linux),
    ],
)
@pytest.mark.slow
async def test_a_worker_that_dies_or_overruns_is_refused_and_replaced(work, seconds, refusal):
    first = await bare(os.getpid)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(workers, "MAX_SECONDS", seconds)
        with pytest.raises(Refused, match=refusal):
            await bare(work)
    assert await bare(os.getpid) not in (first, os.getpid())


@on_linux
@pytest.mark.slow
async def test_a_worker_that_died_while_idle_costs_nobody_his_work():
    os.kill(first := await bare(os.getpid), signal.SIGKILL)
    assert await bare(os.getpid) != first


async def test_servers_take_turns_and_a_full_queue_refuses_only_its_own(monkeypatch):
    monkeypatch.setattr(workers, "PROCESSES", 1)
    monkeypatch.setattr(workers, "SERVER_JOBS", Limit(3, "over {limit}"))
    done = []

    async def ask(server, run=bare, **how):
        with serving(server, **how):
            try:
                await run(os.getpid)
                done.append(server)
            except Refused as refused:
                done.append(str(refused))

    await asyncio.gather(*(ask(server, can_ask_again=True) for server in (1, 1, 1, 1, 2)), ask(1))
    assert done == ["over 3", 1, 2, 1, 1, 1]
    done.clear()
    await asyncio.gather(*(ask(server, in_a_thread) for server in (1, 1, 1, 2)))
    assert done == [1, 2, 1, 1]


_KILLED = """
import asyncio, os, time
from functools import partial
from bot.workers import off_the_loop

async def main():
    print(await off_the_loop(os.getpid), flush=True)
    await off_the_loop(partial(time.sleep, 600))

asyncio.run(main())
"""


@on_linux
async def test_a_worker_ends_when_the_bot_is_killed():
    bot = await asyncio.create_subprocess_exec(
        sys.executable, "-c", _KILLED, stdout=asyncio.subprocess.PIPE
    )
    assert int(await bot.stdout.readline()) != bot.pid
    bot.kill()
    await until(bot.stdout.at_eof, patience=20)  # The worker holds this pipe while it lives.
    assert await bot.wait() == -signal.SIGKILL
