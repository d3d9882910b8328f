"""The dice secrets, kept apart from all that is ever exported, and the record of rolls."""

from collections.abc import AsyncIterator, Iterable, Sequence

from sqlalchemy import ColumnElement, bindparam, delete, insert, select, tuple_, update

from bot.store.database import Connection, pages_of
from bot.store.schema import links, secrets


async def add_secret(tx: Connection, game_id: int, commitment: str, secret: bytes) -> None:
    await tx.execute(
        insert(secrets), {"game_id": game_id, "commitment": commitment, "secret": secret}
    )


async def secret(tx: Connection, game_id: int, commitment: str) -> bytes | None:
    found = select(secrets.c.secret).where(
        secrets.c.game_id == game_id, secrets.c.commitment == commitment
    )
    stored: bytes | None = await tx.scalar(found)
    return stored


async def add_links(
    tx: Connection, game_id: int, stream: str, rows: Iterable[tuple[int, str]]
) -> None:
    """Add (number, document) rows."""
    values = [
        {"game_id": game_id, "stream": stream, "number": number, "document": text}
        for number, text in rows
    ]
    if values:
        await tx.execute(insert(links), values)


async def rewrite_links(
    tx: Connection, game_id: int, stream: str, rows: Iterable[tuple[int, str]]
) -> None:
    """Replace (number, document) rows."""
    if values := [{"link": number, "document": text} for number, text in rows]:
        await tx.execute(
            update(links).where(_of(game_id, stream), links.c.number == bindparam("link")), values
        )


def _of(game_id: int, stream: str) -> ColumnElement[bool]:
    return (links.c.game_id == game_id) & (links.c.stream == stream)


def pages(db: Connection, game_id: int, stream: str) -> AsyncIterator[Sequence[str]]:
    found = select(links.c.document).where(_of(game_id, stream))
    return pages_of(db, found.order_by(links.c.number), 200)


async def links_between(
    db: Connection, game_id: int, stream: str, first: int, last: int
) -> list[str]:
    found = select(links.c.document).where(
        _of(game_id, stream), links.c.number.between(first, last)
    )
    return list(await db.scalars(found.order_by(links.c.number)))


async def links_naming(
    db: Connection, game_id: int, stream: str, user_id: int, *, after: int, limit: int | None = None
) -> list[tuple[int, str]]:
    """The (number, document) of the links after this number whose roller is that user."""
    found = select(links.c.number, links.c.document).where(
        _of(game_id, stream),
        links.c.number > after,
        links.c.document.contains(f'"who":"{user_id}"'),
    )
    rows = await db.execute(found.order_by(links.c.number).limit(limit))
    return [(row.number, row.document) for row in rows]


async def remove_some_links(tx: Connection, game_id: int, count: int) -> bool:
    """Delete up to this many of a game's links, and say if there were any."""
    its, key = links.c.game_id == game_id, (links.c.stream, links.c.number)
    some = select(*key).where(its).limit(count)
    return bool((await tx.execute(delete(links).where(its, tuple_(*key).in_(some)))).rowcount)
