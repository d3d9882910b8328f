"""Each game's log: everything that anyone was told."""

from collections.abc import AsyncIterator, Iterable, Sequence

from sqlalchemy import ColumnElement, delete, func, insert, or_, select, true, update

from bot.store.database import Connection, pages_of
from bot.store.schema import entries


async def add(
    tx: Connection, game_id: int, rows: Sequence[tuple[int, Sequence[str], bool, str]]
) -> None:
    """Add (number, audience, is_edit, document) rows."""
    values = [
        {"game_id": game_id, "number": number, "is_edit": is_edit, "document": text}
        | {"audience": f" {' '.join(audience)} "}
        for number, audience, is_edit, text in rows
    ]
    if values:
        await tx.execute(insert(entries), values)


async def find(db: Connection, game_id: int, number: int) -> str | None:
    found = select(entries.c.document).where(
        entries.c.game_id == game_id, entries.c.number == number
    )
    document: str | None = await db.scalar(found)
    return document


async def read(db: Connection, game_id: int, number: int) -> str:
    document = await find(db, game_id, number)
    if document is None:
        raise LookupError("no such entry")
    return document


def _told(game_id: int, audiences: Iterable[str] | None, edits: bool) -> ColumnElement[bool]:
    wanted = (entries.c.game_id == game_id) & (true() if edits else ~entries.c.is_edit)
    if audiences is None:
        return wanted
    return wanted & or_(*(entries.c.audience.contains(f" {party} ") for party in audiences))


async def count(
    db: Connection, game_id: int, audiences: Iterable[str] | None, *, edits: bool
) -> int:
    return await db.scalar(select(func.count()).where(_told(game_id, audiences, edits))) or 0


async def visible(
    db: Connection,
    game_id: int,
    audiences: Iterable[str] | None,
    skip: int = 0,
    limit: int | None = None,
    *,
    edits: bool = True,
) -> list[str]:
    """What any of these audiences was told, oldest first. None stands for them all."""
    found = select(entries.c.document).where(_told(game_id, audiences, edits))
    return list(await db.scalars(found.order_by(entries.c.number).offset(skip).limit(limit)))


def pages(
    db: Connection, game_id: int, audiences: Iterable[str] | None
) -> AsyncIterator[Sequence[str]]:
    """Like `visible`, a few at a time: one entry can list thousands of units."""
    found = select(entries.c.document).where(_told(game_id, audiences, edits=True))
    return pages_of(db, found.order_by(entries.c.number), 8)


async def edits_after(db: Connection, game_id: int, number: int) -> list[str]:
    """The entries after this one that record a command, oldest first."""
    found = select(entries.c.document).where(
        entries.c.game_id == game_id, entries.c.number > number, entries.c.is_edit
    )
    return list(await db.scalars(found.order_by(entries.c.number)))


async def rewrite(tx: Connection, game_id: int, number: int, document: str) -> None:
    entry = (entries.c.game_id == game_id) & (entries.c.number == number)
    await tx.execute(update(entries).where(entry).values(document=document))


async def sizes(db: Connection, game_id: int) -> list[tuple[int, int]]:
    """Each entry's number and length, oldest first."""
    found = select(entries.c.number, func.length(entries.c.document)).where(
        entries.c.game_id == game_id
    )
    return [(number, size) for number, size in await db.execute(found.order_by(entries.c.number))]


async def remove_up_to(tx: Connection, game_id: int, number: int) -> None:
    await tx.execute(
        delete(entries).where(entries.c.game_id == game_id, entries.c.number <= number)
    )
