"""The dice secrets, kept apart from all that is ever exported, and the record of rolls."""

from sqlalchemy import insert, select

from bot.store.database import Connection
from bot.store.schema import links, secrets


async def add_secret(tx: Connection, game_id: int, commitment: str, secret: bytes) -> None:
    await tx.execute(
        insert(secrets), {"game_id": game_id, "commitment": commitment, "secret": secret}
    )


async def secret(tx: Connection, game_id: int, commitment: str) -> bytes:
    found = select(secrets.c.secret).where(
        secrets.c.game_id == game_id, secrets.c.commitment == commitment
    )
    return bytes((await tx.execute(found)).scalar_one())


async def add_link(tx: Connection, game_id: int, stream: str, number: int, document: str) -> None:
    await tx.execute(
        insert(links),
        {"game_id": game_id, "stream": stream, "number": number, "document": document},
    )


async def links_between(
    db: Connection, game_id: int, stream: str, first: int, last: int
) -> list[str]:
    found = select(links.c.document).where(
        links.c.game_id == game_id, links.c.stream == stream, links.c.number.between(first, last)
    )
    return list(await db.scalars(found.order_by(links.c.number)))
