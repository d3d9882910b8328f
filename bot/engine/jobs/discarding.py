"""Deleting a game that nobody can see, a little at a time, since it may be very large."""

from bot.store import dice, entries, games, servers
from bot.store.database import Database

_BYTES_AT_ONCE, _LINKS_AT_ONCE = 2**20, 2000


async def discard(database: Database, game_id: int) -> None:
    """Delete a game whose status is `games.HIDDEN`. Any other is left alone."""
    async with database.read() as db:
        server_id = await games.server_of(db, game_id)
        if server_id is None or not await games.is_hidden(db, game_id):
            return
        sizes = await entries.sizes(db, game_id)
    gathered = 0
    for number, size in sizes:
        gathered += size
        if gathered >= _BYTES_AT_ONCE:
            async with database.write() as tx:
                await entries.remove_up_to(tx, game_id, number)
            gathered = 0
    while True:
        async with database.write() as tx:
            if not await dice.remove_some_links(tx, game_id, _LINKS_AT_ONCE):
                await games.remove_if_deserted(tx, game_id)
                await servers.forget_dm(tx, server_id)
                return


async def discard_leftovers(database: Database) -> None:
    """Delete what a crash left of an import or an erasure. Call it before either can begin."""
    async with database.read() as db:
        left = await games.ids_with_status(db, [games.HIDDEN])
    for game_id in left:
        await discard(database, game_id)
