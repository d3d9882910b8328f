"""The parts that each game's state has put away, such as the old pages of a ledger."""

from collections.abc import AsyncIterator, Sequence

from sqlalchemy import delete, func, insert, select

from bot.store.database import Connection, pages_of
from bot.store.schema import archive


async def add(tx: Connection, game_id: int, first: int, documents: Sequence[str]) -> None:
    """Add parts, numbered from `first`. They replace any that a rollback has left behind."""
    await tx.execute(delete(archive).where(archive.c.game_id == game_id, archive.c.number >= first))
    rows = [{"number": n, "document": text} for n, text in enumerate(documents, first)]
    await tx.execute(insert(archive).values(game_id=game_id), rows)


async def append(tx: Connection, game_id: int, documents: Sequence[str]) -> None:
    count = await tx.scalar(select(func.count()).where(archive.c.game_id == game_id))
    await add(tx, game_id, count or 0, documents)


def pages(db: Connection, game_id: int) -> AsyncIterator[Sequence[str]]:
    """Every part in order, with any that a rollback has left behind at the end."""
    found = select(archive.c.document).where(archive.c.game_id == game_id)
    return pages_of(db, found.order_by(archive.c.number), 100)


async def read(db: Connection, game_id: int, count: int) -> list[str]:
    found = select(archive.c.document).where(archive.c.game_id == game_id, archive.c.number < count)
    return list(await db.scalars(found.order_by(archive.c.number)))
