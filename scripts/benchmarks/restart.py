"""A restart after an outage, with many deadlines running and Discord's rate limits enforced."""

import asyncio
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from scripts.benchmarks.battles import count, delivered, new_pair
from tests.standin import BotProcess, StandIn, until

DEADLINES, OUTAGE_SECONDS = 2000, 600


async def run(folder: Path) -> dict[str, float]:
    async with StandIn() as discord:
        async with BotProcess(discord, folder) as bot:
            server = discord.add_server()
            for _ in range(DEADLINES // 50):
                pairs = [new_pair(discord, server) for _ in range(50)]
                await asyncio.gather(*(a.type("naval battle", opponent=b) for a, b in pairs))
            await delivered(folder)
            await bot.stop()
        assert count(folder, "games WHERE wake_at IS NOT NULL") == DEADLINES
        with closing(sqlite3.connect(folder / "umpire.db")) as db, db:
            db.execute("UPDATE heartbeat SET alive_at = alive_at - ?", [OUTAGE_SECONDS])
        channels = discord.state.servers[server]
        before = [len(channel.messages) for channel in channels]
        discord.limits.enforced, start = True, time.perf_counter()
        async with BotProcess(discord, folder, SEND_RATE=""):  # The default.
            told = list(zip(channels, before, strict=True))
            await until(lambda: all(len(c.messages) > had for c, had in told), patience=600)
            told_after = time.perf_counter() - start
            await delivered(folder)
    return {
        "restart_refusals": discord.limits.refusals,
        "restart_all_told_s": told_after,
        "restart_all_edited_s": time.perf_counter() - start,
    }


def measure() -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(run(Path(folder)))
