"""The dice secrets, kept apart from all that is ever exported, and the record of rolls."""

from collections.abc import Iterable

from sqlalchemy import insert, select, update

from bot.store.database import Connection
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


async def rewrite_link(
    tx: Connection, game_id: int, stream: str, number: int, document: str
) -> None:
    link = (links.c.game_id == game_id) & (links.c.stream == stream) & (links.c.number == number)
    await tx.execute(update(links).where(link).values(document=document))


async def links_between(
    db: Connection, game_id: int, stream: str, first: int, last: int
) -> list[str]:
    found = select(links.c.document).where(
        links.c.game_id == game_id, links.c.stream == stream, links.c.number.between(first, last)
    )
    return list(await db.scalars(found.order_by(links.c.number)))


async def links_naming(db: Connection, game_id: int, text: str) -> list[tuple[str, int, str]]:
    """The (stream, number, document) of each link whose document holds this text."""
    found = select(links.c.stream, links.c.number, links.c.document).where(
        links.c.game_id == game_id, links.c.document.contains(text, autoescape=True)
    )
    return [(row.stream, row.number, row.document) for row in await db.execute(found)]
