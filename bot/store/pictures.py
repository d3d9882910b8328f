"""Players' pictures, kept because Discord's links expire."""

from collections.abc import Iterable, Mapping

from sqlalchemy import func, insert, select

from bot.store.database import Connection
from bot.store.schema import games, pictures


async def add(tx: Connection, game_id: int, named: Mapping[str, bytes]) -> None:
    if rows := [{"game_id": game_id, "name": name, "data": data} for name, data in named.items()]:
        await tx.execute(insert(pictures), rows)


async def read(db: Connection, game_id: int, prefix: str = "") -> dict[str, bytes]:
    found = select(pictures.c.name, pictures.c.data).where(
        pictures.c.game_id == game_id, pictures.c.name.startswith(prefix, autoescape=True)
    )
    return {row.name: row.data for row in await db.execute(found)}


async def named(db: Connection, game_id: int, names: Iterable[str]) -> dict[str, bytes]:
    found = select(pictures.c.name, pictures.c.data).where(
        pictures.c.game_id == game_id, pictures.c.name.in_(names)
    )
    return {row.name: row.data for row in await db.execute(found)}


async def size_on_server(db: Connection, server_id: int, statuses: Iterable[str]) -> int:
    total = select(func.sum(func.length(pictures.c.data))).join_from(pictures, games)
    here = total.where(games.c.server_id == server_id, games.c.status.in_(statuses))
    return await db.scalar(here) or 0


async def size(db: Connection, game_id: int, prefix: str) -> int:
    total = select(func.sum(func.length(pictures.c.data))).where(
        pictures.c.game_id == game_id, pictures.c.name.startswith(prefix, autoescape=True)
    )
    return await db.scalar(total) or 0
