"""Whether a game grows dearer with age, or with the size of its database."""

import asyncio
import statistics
import tempfile
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import NamedTuple

from rules.campaign.admiralty import MAX_FLEETS
from scripts.benchmarks import old_games
from scripts.benchmarks.battles import delivered
from scripts.benchmarks.old_games import Club
from tests.standin import BotProcess, Exchange, StandIn, reply_to

MONTHS, LEDGER_LINES, TURNS, DISPATCHES, OTHER_GAMES = 132, 10_000, 40, 400, 10_000
BATTLES_TIMED, MARKERS_TIMED = 15, 60


class Host(NamedTuple):
    """One bot's folder, and the people at its two games."""

    folder: Path
    campaign: Club
    battle: Club

    async def wait_for(self, click: Callable[[], Exchange], expected: str) -> float:
        """Seconds from click to reply, on a bot with nothing else to do."""
        await delivered(self.folder)
        exchange = click()
        reply = await reply_to(exchange)
        assert expected in reply.text, reply.text
        assert exchange.replied_after
        return exchange.replied_after


async def seeded(discord: StandIn, folder: Path, *, is_old: bool) -> Host:
    host = Host(folder, Club.on(discord), Club.on(discord))
    async with old_games.seeding(folder) as engine:
        await old_games.campaign(engine, host.campaign, months=MONTHS * is_old, lines=LEDGER_LINES)
        await old_games.battle(engine, host.battle, turns=TURNS * is_old, dispatches=DISPATCHES)
        if is_old:
            await old_games.others(engine, OTHER_GAMES)
    return host


async def place_marker(host: Host, number: int) -> float:
    alice = host.battle.alice
    panel = await alice.type("orders markers")
    if number:
        panel = await alice.press("Clear all", panel)
    return await host.wait_for(lambda: alice.click("Fire", panel), "**Fire**")


async def form_fleet(host: Host, number: int) -> float:
    """The two players take turns, each in his own port."""
    player = (host.campaign.alice, host.campaign.bob)[number % 2]
    form = await player.answered(player.click("Form a fleet", await player.type("campaign navy")))
    port = f"Port {number}"
    return await host.wait_for(lambda: player.submit(form, ships="1S", place=port), port)


async def give_battle(host: Host) -> None:
    _uma, alice, bob = host.campaign
    for player in (alice, bob):
        navy = await player.type("campaign navy")
        await player.fill("Form a fleet", navy, ships="12S 4H 3f", place="Cape Trafalgar")
    await alice.press("Give battle", await alice.type("campaign battle"))
    await bob.press("Accept")


async def pick_chits(host: Host, _number: int) -> float:
    """Both picks, of which the second fights the battle. It is then rolled back for the next."""
    uma, alice, bob = host.campaign
    await delivered(host.folder)
    first, second = await alice.sees("Melee"), await bob.sees("Melee")
    waited = await host.wait_for(lambda: alice.click("Melee", first), "Melee")
    waited += await host.wait_for(lambda: bob.click("Melee", second), "")
    await delivered(host.folder)
    assert any("Chits and forces" in post.text for post in uma.channel.messages.values())
    for channel in (uma.channel, alice.dm, bob.dm):
        channel.messages.clear()
    preview = await uma.press("Preview", await uma.type("game rollback"))
    await uma.press("Roll back, dice stand", preview)
    return waited


async def old_vs_new(
    hosts: list[Host], timed: Callable[[Host, int], Awaitable[float]], times: int
) -> float:
    """Of the medians. The two bots take turns, since a shared machine's speed drifts."""
    turns = [[await timed(host, number) for host in hosts] for number in range(times)]
    old, new = map(statistics.median, zip(*turns, strict=True))
    return float(old / new)


async def run(old: Path, new: Path) -> dict[str, float]:
    async with StandIn() as one, StandIn() as other:
        hosts = [await seeded(one, old, is_old=True), await seeded(other, new, is_old=False)]
        async with BotProcess(one, old, RATE_LIMIT="0"), BotProcess(other, new, RATE_LIMIT="0"):
            marker = await old_vs_new(hosts, place_marker, MARKERS_TIMED)
            for host in hosts:
                await give_battle(host)
            picks = await old_vs_new(hosts, pick_chits, BATTLES_TIMED)
            fleet = await old_vs_new(hosts, form_fleet, 2 * (MAX_FLEETS - 1))
    return {"old_game_vs_new": picks, "old_campaign_vs_new": fleet, "old_battle_vs_new": marker}


def measure() -> dict[str, float]:
    with tempfile.TemporaryDirectory() as old, tempfile.TemporaryDirectory() as new:
        return asyncio.run(run(Path(old), Path(new)))
