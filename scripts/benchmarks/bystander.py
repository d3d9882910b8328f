"""What one club's heaviest work costs a player on another server, and the host in memory."""

import asyncio
import re
import statistics
import tempfile
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from bot.engine import Caller
from scripts.benchmarks import big_games, uploads
from scripts.benchmarks.battles import delivered
from scripts.benchmarks.uploads import File
from tests.standin import BotProcess, Message, Player, StandIn, reply_to

IDLE_ROLLS, PAUSE, BIG_GAMES, UNITS, TURNS = 40, 0.01, 20, 2000, 25


@dataclass(frozen=True)
class Row:
    name: str
    do: Callable[[], Awaitable[Message]]
    reply: str
    """What the reply must say, or the work was not done."""
    is_upload: bool = True


class Club:
    """The server that does the heavy work. Carol umpires, in a channel for each kind of it."""

    def __init__(self, discord: StandIn) -> None:
        self._discord, self._server = discord, discord.add_server()
        self.alice, self.bob, self.carol, self.dave = map(
            self._join, ("Alice", "Bob", "Carol", "Dave")
        )
        self.in_battle, self.in_crowd, self.in_new = (
            self._join("Carol", self.carol.id) for _ in range(3)
        )
        self._export: File = "", b""

    def _join(self, name: str, user_id: int | None = None) -> Player:
        channel = self._discord.add_channel(self._server)
        return Player(self._discord, channel, name, manages_server=True, user_id=user_id)

    async def seed(self, folder: Path) -> None:
        players = caller(self.alice), caller(self.bob)
        async with big_games.seeding(folder) as engine:
            battle = partial(big_games.battle, engine, players=players)
            await battle(caller(self.carol), units=10, turns=0)
            await battle(caller(self.in_battle), units=UNITS, turns=TURNS)
            for _ in range(BIG_GAMES):
                await battle(caller(self.in_crowd), units=UNITS, turns=0)
            await big_games.rolls(engine, caller(self.dave))
        self.alice.channel = self.carol.channel

    def rows(self) -> list[Row]:
        def maps(name: str, file: File, reply: str = "Remove the map", times: int = 1) -> Row:
            return Row(name, partial(self._send_maps, file, times), reply)

        def armies(name: str, *files: File) -> Row:
            return Row(name, partial(self._preview_armies, files), "Use this army")

        vast = uploads.blank_webp(8000)
        hostile = partial(self.in_new.type, "game import", file=uploads.unrelated_json())
        return [
            maps("vast_webp", vast, "million pixels"),
            maps("four_vast_webps", vast, "million pixels", times=4),
            maps("largest_webp", uploads.blank_webp(2828)),
            maps("largest_png", uploads.picture("PNG", (4000, 3750), "RGBA")),
            maps("photograph", uploads.photograph()),
            Row("hostile_import", hostile, "not one that Umpire wrote"),
            armies("last_row_workbook", uploads.workbook(range(2**20, 2**20 + 1))),
            armies("blank_rows_workbook", uploads.workbook(range(3, 200_003))),
            armies("three_armies", *map(uploads.wide_army, "ABC")),
            Row("roll_in_crowd", self._roll_in_crowd, "🎲", False),
            Row("export", self._export_battle, "Every secret", False),
            Row("import", lambda: self.in_new.type("game import", file=self._export), "mported"),
            Row("erasure", self._erase_dave, "You are erased", False),
        ]

    async def _send_maps(self, file: File, times: int) -> Message:
        page = await self.alice.type("orders give", unit="Battalion 1")
        forms = [await self.alice.answered(self.alice.click("Defend", page)) for _ in range(times)]
        sent = [self.alice.submit(form, position="the ford", map=file) for form in forms]
        return [await reply_to(each) for each in sent][-1]

    async def _preview_armies(self, files: tuple[File, ...]) -> Message:
        return [await self.carol.type("orders army", file=file, side="Bob") for file in files][-1]

    async def _roll_in_crowd(self) -> Message:
        """As a passer-by. Someone who is in all the games would only be asked which he means."""
        return await Player(self._discord, self.in_crowd.channel, "Fay").type("roll", dice="2d6")

    async def _export_battle(self) -> Message:
        reply = await self.in_battle.type("game export", full=True)
        self._export = next(iter(reply.files.items()))
        return reply

    async def _erase_dave(self) -> Message:
        page = await self.dave.press("Erase my data", await self.dave.type("privacy"))
        return await self.dave.press("Erase for good", page)


def caller(player: Player) -> Caller:
    return Caller(
        user_id=player.id,
        name=player.name,
        server_id=player.channel.server_id,
        channel_id=player.channel.id,
        locale="en-GB",
        server_locale="en-GB",
        manages_server=True,
    )


def memory_mib(pid: int, field: str) -> float:
    """The sum over a process and its children of VmRSS, or of its peak, VmHWM."""
    total = 0.0
    with suppress(OSError, IndexError):  # It has just ended.
        total = (
            int(re.findall(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024
        )
        for listing in Path(f"/proc/{pid}/task").glob("*/children"):
            total += sum(memory_mib(int(child), field) for child in listing.read_text().split())
    return total


async def roll_time(player: Player) -> float:
    await asyncio.sleep(PAUSE)
    return (await player.answered(player.slash("roll", dice="2d6"))).replied_after


async def costs(row: Row, bot: BotProcess, bystander: Player) -> tuple[float, float]:
    """The bystander's slowest reply over his idle median, and the most MiB added."""
    idle = statistics.median([await roll_time(bystander) for _ in range(IDLE_ROLLS)])
    before = peak = memory_mib(bot.pid, "VmRSS")
    work, slowest = asyncio.ensure_future(row.do()), 0.0
    while not work.done():
        slowest = max(slowest, await roll_time(bystander))
        peak = max(peak, memory_mib(bot.pid, "VmHWM"))
    reply = work.result()
    if row.reply not in " ".join([reply.text, *reply.buttons]):
        raise RuntimeError(f"{row.name} was not done: {reply.text}\n{bot.log}")
    return slowest / idle, peak - before


async def run(folder: Path) -> dict[str, float]:
    waits, sizes = {}, {}
    async with StandIn() as discord:
        club = Club(discord)
        bystander = Player(discord, discord.add_channel(discord.add_server()), "Eve")
        await club.seed(folder)
        for row in club.rows():
            # A new bot each time: the row then pays for its worker, and has the peak to itself.
            async with BotProcess(discord, folder, RATE_LIMIT="0") as bot:
                waits[f"{row.name}_vs_idle"], size = await costs(row, bot, bystander)
                if row.is_upload:
                    sizes[f"{row.name}_mib"] = size
                await delivered(folder)
    worst = {"bystander_worst_vs_idle": max(waits.values()), "upload_peak_mib": max(sizes.values())}
    return worst | waits | sizes


def measure() -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(run(Path(folder)))
