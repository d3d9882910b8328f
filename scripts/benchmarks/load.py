"""The real bot in its own process, under a burst and at a steady rate."""

import asyncio
import re
import statistics
import tempfile
import time
from copy import copy
from pathlib import Path

from scripts.benchmarks.battles import count, delivered, new_pair, to_the_chits
from tests.standin import BotProcess, Exchange, Message, Player, StandIn

GAMES, DEADLINE, STEADY_RATE, STEADY_GAMES = 500, 3, 20, 150
Picks = list[tuple[Player, Message]]


async def at_once(picks: Picks) -> list[Exchange]:
    exchanges = [player.click("Melee", copy(prompt)) for player, prompt in picks]
    await asyncio.gather(*(exchange.settled.wait() for exchange in exchanges))
    return exchanges


async def steadily(picks: Picks) -> list[float]:
    start, exchanges = time.perf_counter(), []
    for number, (player, prompt) in enumerate(picks):
        await asyncio.sleep(start + number / STEADY_RATE - time.perf_counter())
        exchanges.append(player.click("Melee", copy(prompt)))
    await asyncio.gather(*(exchange.settled.wait() for exchange in exchanges))
    return [exchange.replied_after for exchange in exchanges]


async def prepared(discord: StandIn, folder: Path, games: int) -> Picks:
    """Both picks of each game, in turn."""
    server, picks = discord.add_server(), []
    for _ in range(games // 25):
        batch = await asyncio.gather(*(to_the_chits(*new_pair(discord, server)) for _ in range(25)))
        picks += [pick for pair in batch for pick in pair]
    await delivered(folder)
    return picks


def memory(bot: BotProcess) -> int:
    return int(re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{bot.pid}/status").read_text())[0])


def is_missed(exchange: Exchange) -> bool:
    return exchange.acknowledged_after > DEADLINE or "is recorded" not in exchange.reply.text


async def rate(picks: Picks, folder: Path | None = None) -> float:
    """With a folder, the time runs until the channel has been told too."""
    start = time.perf_counter()
    await at_once(picks)
    if folder:
        await delivered(folder)
    return len(picks) / (time.perf_counter() - start)


async def run(folder: Path) -> dict[str, float]:
    async with StandIn() as discord:
        async with BotProcess(discord, folder) as bot:
            picks = await prepared(discord, folder, GAMES)
            start = time.perf_counter()
            burst = await at_once(picks)
            burst_rate = len(picks) / (time.perf_counter() - start)
            await delivered(folder)
            missed = sum(map(is_missed, burst)) + count(folder, "games WHERE status != 'ended'")
            stored = await rate((await prepared(discord, folder, GAMES))[::2], folder)
            waits = statistics.quantiles(
                await steadily(await prepared(discord, folder, STEADY_GAMES)), n=100
            )
            await delivered(folder)
            rss = memory(bot)
        async with BotProcess(discord, folder, launcher="scripts.benchmarks.noop") as noop:
            await at_once(picks)  # Ours had its connections open too.
            replies, noop_rss = await rate(picks[::2]), memory(noop)
    return {
        "burst_missed": missed,
        "burst_slowest_ack_s": max(exchange.acknowledged_after for exchange in burst),
        "action_vs_noop": stored / replies,
        "burst_vs_noop": burst_rate / replies,
        "picks_a_second": stored,
        "noop_a_second": replies,
        "rss_vs_noop": rss / noop_rss,
        "rss_mib": rss / 1024,
        "reply_p50_ms": waits[49] * 1000,
        "reply_p99_ms": waits[98] * 1000,
    }


def measure() -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(run(Path(folder)))
