"""`umpire backup` and `umpire restore`."""

from pathlib import Path

import bot.features  # noqa: F401  (a game can be read only once its values are known)
from bot.chance import Chance
from bot.clock import Clock
from bot.games import dice
from bot.games.club import Club
from bot.games.events import Restored
from bot.games.game import Status
from bot.settings import Settings
from bot.store import backup, games
from bot.store.database import Database
from rules.dice.source import Stream


def back_up(settings: Settings, target: Path) -> None:
    backup.back_up(Database(settings.database_url).path, target)
    print(f"Wrote {target}.")


async def restore(settings: Settings, source: Path) -> None:
    database = Database(settings.database_url)
    if aside := backup.restore(source, database.path):
        print(f"The database that was there is now {aside}.")
    try:
        await database.open()
        await _reseal(Club(database, Clock(), Chance()))
    finally:
        await database.close()
    print(f"Restored {source}.")


async def _reseal(club: Club) -> None:
    """The backup's secrets may have been used or published since, so their dice are foreseeable."""
    async with club.database.read() as db:
        game_ids = await games.ids_with_status(db, Status.unfinished())
    for game_id in game_ids:
        async with club.act(game_id) as action:
            action.tell(Restored())
            await dice.publish(action, Stream.OPEN)
            await dice.seal(action, *Stream)
