"""Each game's log: everything that anyone was told."""

from collections.abc import Iterable, Sequence

from sqlalchemy import ColumnElement, func, insert, or_, select

from bot.store.database import Connection
from bot.store.schema import entries


async def add(tx: Connection, game_id: int, rows: Sequence[tuple[int, Sequence[str], str]]) -> None:
    """Add (number, audience, document) rows."""
    values = [
        {"game_id": game_id, "number": number, "audience": f" {' '.join(to)} ", "document": text}
        for number, to, text in rows
    ]
    if values:
        await tx.execute(insert(entries), values)


async def read(db: Connection, game_id: int, number: int) -> str:
    found = select(entries.c.document).where(
        entries.c.game_id == game_id, entries.c.number == number
    )
    return str((await db.execute(found)).scalar_one())


def _told(game_id: int, audiences: Iterable[str] | None) -> ColumnElement[bool]:
    of_game = entries.c.game_id == game_id
    if audiences is None:
        return of_game
    return of_game & or_(*(entries.c.audience.contains(f" {party} ") for party in audiences))


async def count(db: Connection, game_id: int, audiences: Iterable[str] | None) -> int:
    return await db.scalar(select(func.count()).where(_told(game_id, audiences))) or 0


async def visible(
    db: Connection,
    game_id: int,
    audiences: Iterable[str] | None,
    skip: int = 0,
    limit: int | None = None,
) -> list[str]:
    """What any of these audiences was told, oldest first. None stands for them all."""
    found = select(entries.c.document).where(_told(game_id, audiences)).order_by(entries.c.number)
    return list(await db.scalars(found.offset(skip).limit(limit)))
