"""What people are still composing on a panel or a form."""

from sqlalchemy import case, delete, func, insert, select

from bot.store.database import Connection
from bot.store.schema import drafts


async def save(
    tx: Connection, token: str, user_id: int, now: float, document: str, game_id: int | None = None
) -> None:
    await remove(tx, token)
    row = {"token": token, "user_id": user_id, "game_id": game_id}
    await tx.execute(insert(drafts), row | {"saved_at": now, "document": document})


async def read(db: Connection, token: str, user_id: int) -> str | None:
    found = select(drafts.c.document).where(drafts.c.token == token, drafts.c.user_id == user_id)
    document: str | None = await db.scalar(found)
    return document


async def remove(tx: Connection, token: str) -> bool:
    return bool((await tx.execute(delete(drafts).where(drafts.c.token == token))).rowcount)


async def remove_series(tx: Connection, user_id: int, prefix: str) -> None:
    in_series = drafts.c.token.startswith(prefix, autoescape=True)
    await tx.execute(delete(drafts).where(drafts.c.user_id == user_id, in_series))


async def totals(db: Connection, user_id: int) -> tuple[int, int]:
    """The number and the length of someone's drafts, but for those that belong to a game."""
    found = select(func.count(), func.sum(func.length(drafts.c.document))).where(
        drafts.c.user_id == user_id, drafts.c.game_id.is_(None)
    )
    count, length = (await db.execute(found)).one()
    return count, length or 0


async def remove_all_of(tx: Connection, user_id: int) -> None:
    await tx.execute(delete(drafts).where(drafts.c.user_id == user_id))


async def purge(tx: Connection, saved_before: float, in_games_before: float) -> None:
    expiry = case((drafts.c.game_id.is_(None), saved_before), else_=in_games_before)
    await tx.execute(delete(drafts).where(drafts.c.saved_at <= expiry))


async def in_game(db: Connection, user_id: int, game_id: int) -> dict[str, str]:
    """The documents of one person's drafts for a game, by token."""
    found = select(drafts.c.token, drafts.c.document).where(
        drafts.c.user_id == user_id, drafts.c.game_id == game_id
    )
    return {row.token: row.document for row in await db.execute(found)}
