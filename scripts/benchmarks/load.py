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

GAMES, DEADLINE, STEADY_RATE, STEADY_GAMES = 1000, 3, 20, 150
DISTANCE, DISTANT_GAMES, UNHURRIED_RATE = 0.05, 50, 10
ROUNDS, ROUND_GAMES, NOOP_BURSTS = 7, 150, 6
Picks = list[tuple[Player, Message]]


async def at_once(picks: Picks) -> list[Exchange]:
    exchanges = [player.click("Melee", copy(prompt)) for player, prompt in picks]
    await asyncio.gather(*(exchange.settled.wait() for exchange in exchanges))
    return exchanges


async def steadily(picks: Picks, a_second: int = STEADY_RATE) -> list[float]:
    start, exchanges = time.perf_counter(), []
    for number, (player, prompt) in enumerate(picks):
        await asyncio.sleep(start + number / a_second - time.perf_counter())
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
    return exchange.acknowledged_after > DEADLINE or "Recorded" not in exchange.reply.text


async def rate(picks: Picks, folder: Path | None = None) -> float:
    """With a folder, the time runs until the channel has been told too."""
    start = time.perf_counter()
    await at_once(picks)
    if folder:
        await delivered(folder)
    return len(picks) / (time.perf_counter() - start)


def sent_to(discord: StandIn, picks: Picks) -> Picks:
    """The same clicks, for another bot."""
    moved = [(copy(player), prompt) for player, prompt in picks]
    for player, _prompt in moved:
        player.discord = discord
    return moved


async def in_turns(picks: Picks, folder: Path, other: StandIn) -> list[tuple[float, float]]:
    """Our rate and the other bot's, round by round, since a shared machine's speed drifts."""
    rates = []
    for start in range(0, len(picks), ROUND_GAMES):
        some = picks[start : start + ROUND_GAMES]
        ours = await rate(some, folder)
        theirs = [await rate(sent_to(other, some)) for _ in range(NOOP_BURSTS)]
        rates.append((ours, statistics.harmonic_mean(theirs)))
    return rates[1:]  # The first opens each bot's connections.


async def from_afar(picks: Picks, discord: StandIn, other: StandIn) -> float:
    """Our median time from click to reply over the other bot's, with Discord at a distance."""
    discord.state.distance = other.state.distance = DISTANCE
    ours, theirs = [
        statistics.median(await steadily(some, UNHURRIED_RATE))
        for some in (picks, sent_to(other, picks))
    ]
    return ours / theirs


async def run(folder: Path) -> dict[str, float]:
    async with (
        StandIn() as discord,
        StandIn() as other,
        BotProcess(discord, folder) as bot,
        BotProcess(other, folder, launcher="scripts.benchmarks.noop") as noop,
    ):
        picks = await prepared(discord, folder, GAMES)
        start = time.perf_counter()
        burst = await at_once(picks)
        burst_rate = len(picks) / (time.perf_counter() - start)
        await delivered(folder)
        missed = sum(map(is_missed, burst)) + count(folder, "games WHERE status != 'ended'")
        noop_burst_rate = await rate(sent_to(other, picks))
        firsts = (await prepared(discord, folder, (ROUNDS + 1) * ROUND_GAMES))[::2]
        rates = await in_turns(firsts, folder, other)
        waits = statistics.quantiles(
            await steadily(await prepared(discord, folder, STEADY_GAMES)), n=100
        )
        await delivered(folder)
        rss, noop_rss = memory(bot), memory(noop)
        distant = await from_afar(await prepared(discord, folder, DISTANT_GAMES), discord, other)
    return {
        "reply_vs_noop": distant,
        "burst_missed": missed,
        "burst_slowest_ack_s": max(exchange.acknowledged_after for exchange in burst),
        "action_vs_noop": statistics.median(ours / theirs for ours, theirs in rates),
        "burst_vs_noop": burst_rate / noop_burst_rate,
        "picks_a_second": statistics.median(ours for ours, _theirs in rates),
        "noop_a_second": statistics.median(theirs for _ours, theirs in rates),
        "rss_vs_noop": rss / noop_rss,
        "rss_mib": rss / 1024,
        "reply_p50_ms": waits[49] * 1000,
        "reply_p99_ms": waits[98] * 1000,
    }


def measure() -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(run(Path(folder)))
