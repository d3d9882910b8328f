"""When the bot was last known to be running."""

from sqlalchemy import delete, insert, select

from bot.store.database import Connection
from bot.store.schema import heartbeat


async def last(db: Connection) -> float | None:
    alive_at: float | None = await db.scalar(select(heartbeat.c.alive_at))
    return alive_at


async def beat(tx: Connection, now: float) -> None:
    await tx.execute(delete(heartbeat))
    await tx.execute(insert(heartbeat), {"id": 1, "alive_at": now})
