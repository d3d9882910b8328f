"""What is kept for each server. A DM in which dice were rolled counts as one."""

from collections.abc import Collection

from sqlalchemy import delete, exists, insert, select, update

from bot.store.database import Connection
from bot.store.schema import games, servers


async def next_game_number(tx: Connection, server_id: int, *, is_dm: bool) -> int:
    await ensure(tx, server_id, is_dm=is_dm)
    counted = (
        update(servers)
        .where(servers.c.id == server_id)
        .values(games_begun=servers.c.games_begun + 1)
    )
    return int((await tx.execute(counted.returning(servers.c.games_begun))).scalar_one())


async def umpire_role(db: Connection, server_id: int) -> int | None:
    role_id: int | None = await db.scalar(
        select(servers.c.umpire_role_id).where(servers.c.id == server_id)
    )
    return role_id


async def set_umpire_role(tx: Connection, server_id: int, role_id: int | None) -> None:
    await ensure(tx, server_id, is_dm=False)
    await tx.execute(
        update(servers).where(servers.c.id == server_id).values(umpire_role_id=role_id)
    )


async def note_presence(tx: Connection, present: Collection[int], now: float) -> None:
    """Start the clock on servers that the bot is no longer in, and stop it on those it is."""
    known = await tx.execute(select(servers.c.id, servers.c.removed_at).where(~servers.c.is_dm))
    for server_id, removed_at in known.all():
        if (server_id in present) != (removed_at is None):
            since = now if removed_at is None else None
            await tx.execute(
                update(servers).where(servers.c.id == server_id).values(removed_at=since)
            )


async def purge(tx: Connection, removed_before: float) -> None:
    await tx.execute(delete(servers).where(servers.c.removed_at <= removed_before))


async def forget_dm(tx: Connection, server_id: int) -> None:
    """Forget a DM that has no game left."""
    is_empty = ~exists().where(games.c.server_id == server_id)
    await tx.execute(delete(servers).where(servers.c.id == server_id, servers.c.is_dm, is_empty))


async def ensure(tx: Connection, server_id: int, *, is_dm: bool) -> bool:
    """Give a server its row, and return whether it had none."""
    is_new = await tx.scalar(select(servers.c.id).where(servers.c.id == server_id)) is None
    if is_new:
        await tx.execute(insert(servers).values(id=server_id, games_begun=0, is_dm=is_dm))
    return is_new
