"""Messages that are owed, in a queue (a lane) for each destination."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update

from bot.store.database import Connection
from bot.store.schema import outbox


class Posted(NamedTuple):
    id: int
    game_id: int
    letter: str
    nonce: str
    pages_sent: int
    attempts: int


_PENDING = ~outbox.c.failed
_NEXT = (
    select(*(outbox.c[name] for name in Posted._fields))
    .where(outbox.c.lane == bindparam("lane"), _PENDING)
    .order_by(outbox.c.id)
    .limit(1)
)


async def add(tx: Connection, game_id: int, rows: Sequence[tuple[str, str, str]]) -> None:
    """Add (lane, letter, nonce) rows."""
    values = [
        {"game_id": game_id, "lane": lane, "letter": letter, "nonce": nonce}
        for lane, letter, nonce in rows
    ]
    if values:
        await tx.execute(insert(outbox), values)


async def lanes(db: Connection) -> list[str]:
    return list(await db.scalars(select(outbox.c.lane).where(_PENDING).distinct()))


async def next_in(db: Connection, lane: str) -> Posted | None:
    row = (await db.execute(_NEXT, {"lane": lane})).first()
    return Posted(*row) if row else None


async def remove(tx: Connection, letter_id: int) -> None:
    await tx.execute(delete(outbox).where(outbox.c.id == letter_id))


async def note_progress(tx: Connection, letter_id: int, pages_sent: int) -> None:
    await tx.execute(update(outbox).where(outbox.c.id == letter_id).values(pages_sent=pages_sent))


async def note_failure(tx: Connection, letter_id: int, cause: str, *, for_good: bool) -> None:
    await tx.execute(
        update(outbox)
        .where(outbox.c.id == letter_id)
        .values(attempts=outbox.c.attempts + 1, cause=cause, failed=for_good)
    )
