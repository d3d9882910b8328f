"""What is kept for each server."""

from sqlalchemy import insert, select, update

from bot.store.database import Connection
from bot.store.schema import servers


async def next_game_number(tx: Connection, server_id: int) -> int:
    await _ensure(tx, server_id)
    counted = (
        update(servers)
        .where(servers.c.id == server_id)
        .values(games_begun=servers.c.games_begun + 1)
    )
    return int((await tx.execute(counted.returning(servers.c.games_begun))).scalar_one())


async def _ensure(tx: Connection, server_id: int) -> None:
    if await tx.scalar(select(servers.c.id).where(servers.c.id == server_id)) is None:
        await tx.execute(insert(servers).values(id=server_id, games_begun=0))
