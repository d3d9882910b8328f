"""The time that outages have taken from each game, until it has been given back."""

from sqlalchemy import Double, delete, insert, literal, select, update

from bot.store.database import Connection
from bot.store.schema import games, time_owed


async def add(tx: Connection, seconds: float) -> None:
    """Owe this much more to every game whose clock is running."""
    await tx.execute(update(time_owed).values(seconds=time_owed.c.seconds + seconds))
    others = select(games.c.id, literal(seconds, Double)).where(
        games.c.wake_at.is_not(None), games.c.id.not_in(select(time_owed.c.game_id))
    )
    await tx.execute(insert(time_owed).from_select(["game_id", "seconds"], others))


async def game_ids(db: Connection) -> list[int]:
    """The most urgent first."""
    return list(await db.scalars(select(games.c.id).join(time_owed).order_by(games.c.wake_at)))


async def take(tx: Connection, game_id: int) -> float:
    """Strike out what a game is owed, and return it."""
    taken = delete(time_owed).where(time_owed.c.game_id == game_id).returning(time_owed.c.seconds)
    return await tx.scalar(taken) or 0
