"""Naval battles against the stand-in for Discord."""

import sqlite3
from contextlib import closing
from pathlib import Path

from tests.standin import Message, Player, StandIn, until


def new_pair(discord: StandIn, server: int) -> tuple[Player, Player]:
    channel = discord.add_channel(server)
    return Player(discord, channel, "Alice"), Player(discord, channel, "Bob")


async def to_the_chits(alice: Player, bob: Player) -> list[tuple[Player, Message]]:
    await alice.type("naval battle", opponent=bob)
    await bob.press("Accept")
    await alice.fill("Give the fleet", nation="britain", admiral="Nelson", ships="20S 7H 4f")
    await bob.fill("Give the fleet", nation="france", admiral="Villeneuve", ships="29S 4H 5f")
    return [(player, await player.sees("Melee")) for player in (alice, bob)]


def count(folder: Path, rows: str) -> int:
    with closing(sqlite3.connect(folder / "umpire.db")) as db:
        return int(db.execute(f"SELECT count(*) FROM {rows}").fetchone()[0])


async def delivered(folder: Path) -> None:
    await until(lambda: count(folder, "outbox") == 0, patience=600)
