"""SIGKILL at random moments, while games of every kind are played."""

import asyncio
import random
from collections import Counter

import pytest

from tests.faults.audit import audit
from tests.faults.forked import ForkedBot
from tests.faults.scripts import SCRIPTS
from tests.faults.table import Table
from tests.harness import databases
from tests.standin import StandIn, until

pytestmark = pytest.mark.faults

GAMES_OF_A_KIND_AT_ONCE = 2
MOST_INTERACTIONS_IN_A_LIFE = 40
SHARE_KILLED_WHILE_STARTING = 0.1
SHARE_OUTLASTING_NONCES = 0.75


async def test_kills_lose_nothing(tmp_path, url, pytestconfig):
    kills, seed = pytestconfig.getoption("kills"), pytestconfig.getoption("kill_seed")
    played = []

    async def play(script, chance):
        while not killing.done():
            table = Table(discord, url)
            await script(table, chance)
            played.append((script, table))

    async with StandIn(shards=2) as discord, ForkedBot(discord, tmp_path, url) as bot:
        async with asyncio.TaskGroup() as group:
            killing = group.create_task(kill(bot, discord, kills, random.Random(seed)))
            for number, script in enumerate(SCRIPTS * GAMES_OF_A_KIND_AT_ONCE):
                group.create_task(play(script, random.Random(f"{seed}/{number}")))
        totals = Counter(kills=kills, interactions=len(discord.state.exchanges))
        for script, table in played:
            totals += await audit(table) + Counter({script.__name__: 1, "repeats": table.repeats})
            assert "⏳" not in table.said, "a status post was left behind"
    assert totals["repeats"], "no kill interrupted anyone"
    assert "Traceback" not in bot.log
    assert "ERROR" not in bot.log
    if not databases.POSTGRES:
        assert table.sql("PRAGMA integrity_check") == [("ok",)]
    print(f"Seed {seed}:", dict(totals))


async def kill(bot, discord, times, chance):
    """A life is measured in interactions, so that a slow machine plays as much as a fast one."""
    exchanges = discord.state.exchanges
    for life in range(times):
        if discord.gateway.ready.is_set():
            last = len(exchanges) + chance.randint(1, MOST_INTERACTIONS_IN_A_LIFE)
            await until(lambda last=last: len(exchanges) >= last)
            await asyncio.sleep(chance.uniform(0, 0.05))
        else:
            await asyncio.sleep(chance.uniform(0, 0.3))
        await bot.kill()
        if chance.random() < SHARE_OUTLASTING_NONCES:
            discord.state.nonces.clear()
        if chance.random() < SHARE_KILLED_WHILE_STARTING and life + 1 < times:
            bot.spawn()
        else:
            await bot.start()
