"""Messages that are owed, in a queue (a lane) for each destination."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update

from bot.store.database import Connection
from bot.store.schema import games, outbox


class Posted(NamedTuple):
    id: int
    game_id: int
    letter: str
    nonce: str
    pages_sent: int
    attempts: int
    cause: str | None
    """Of its latest failure."""


_PENDING = ~outbox.c.failed
_FIRST = (
    select(*(outbox.c[name] for name in Posted._fields))
    .where(outbox.c.lane == bindparam("lane"), _PENDING)
    .order_by(outbox.c.id)
    .limit(20)
)
_ADD = insert(outbox)
_REMOVE = delete(outbox).where(outbox.c.id == bindparam("message_id"))


async def add(tx: Connection, game_id: int, rows: Sequence[tuple[str, str, str]]) -> None:
    """Add (lane, message, nonce) rows."""
    values = [
        {"game_id": game_id, "lane": lane, "letter": message, "nonce": nonce}
        for lane, message, nonce in rows
    ]
    if values:
        await tx.execute(_ADD, values)


async def lanes(db: Connection) -> list[str]:
    return list(await db.scalars(select(outbox.c.lane).where(_PENDING).distinct()))


async def first_in(db: Connection, lane: str) -> list[Posted]:
    """The first few messages of a lane."""
    return list(map(Posted._make, await db.execute(_FIRST, {"lane": lane})))


async def remove(tx: Connection, *message_ids: int) -> None:
    await tx.execute(_REMOVE, [{"message_id": each} for each in message_ids])


async def note_progress(tx: Connection, message_id: int, pages_sent: int) -> None:
    await tx.execute(update(outbox).where(outbox.c.id == message_id).values(pages_sent=pages_sent))


async def note_failure(tx: Connection, message_id: int, cause: str, *, for_good: bool) -> None:
    await tx.execute(
        update(outbox)
        .where(outbox.c.id == message_id)
        .values(attempts=outbox.c.attempts + 1, cause=cause, failed=for_good)
    )


async def change_lane(tx: Connection, game_id: int, old: str, new: str) -> None:
    await tx.execute(
        update(outbox).where(outbox.c.game_id == game_id, outbox.c.lane == old).values(lane=new)
    )


async def troubled(db: Connection, server_id: int) -> dict[int, list[tuple[str, str]]]:
    """The (message, cause) of each message that has failed at least once, by game id."""
    found = select(outbox.c.game_id, outbox.c.letter, outbox.c.cause).join(games)
    messages = defaultdict(list)
    for game_id, message, cause in await db.execute(
        found.where(games.c.server_id == server_id, outbox.c.cause.is_not(None))
    ):
        messages[game_id].append((message, cause))
    return dict(messages)


async def revive(tx: Connection, game_id: int) -> set[str]:
    """Put a game's failed messages back, and return their lanes."""
    revived = update(outbox).where(outbox.c.game_id == game_id).values(failed=False, attempts=0)
    return set(await tx.scalars(revived.returning(outbox.c.lane)))
