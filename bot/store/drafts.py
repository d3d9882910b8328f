"""What people are still composing, outside any game."""

from sqlalchemy import delete, insert, select

from bot.store.database import Connection
from bot.store.schema import drafts


async def save(tx: Connection, token: str, user_id: int, now: float, document: str) -> None:
    await remove(tx, token)
    await tx.execute(
        insert(drafts), {"token": token, "user_id": user_id, "saved_at": now, "document": document}
    )


async def read(db: Connection, token: str, user_id: int) -> str | None:
    found = select(drafts.c.document).where(drafts.c.token == token, drafts.c.user_id == user_id)
    document: str | None = await db.scalar(found)
    return document


async def remove(tx: Connection, token: str) -> bool:
    return bool((await tx.execute(delete(drafts).where(drafts.c.token == token))).rowcount)


async def remove_all_of(tx: Connection, user_id: int) -> None:
    await tx.execute(delete(drafts).where(drafts.c.user_id == user_id))


async def purge(tx: Connection, saved_before: float) -> None:
    await tx.execute(delete(drafts).where(drafts.c.saved_at <= saved_before))
