"""Where each procedure's status post was posted, so that it can be edited."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select

from bot.store.database import Connection
from bot.store.schema import status_posts


class Place(NamedTuple):
    channel_id: int
    message_id: int


_THIS = (status_posts.c.game_id == bindparam("game")) & (
    status_posts.c.procedure_id == bindparam("procedure")
)
_FIND = select(status_posts.c.channel_id, status_posts.c.message_id).where(_THIS)
_FORGET = delete(status_posts).where(_THIS)


async def find(db: Connection, game_id: int, procedure_id: int) -> Place | None:
    row = (await db.execute(_FIND, {"game": game_id, "procedure": procedure_id})).first()
    return Place(*row) if row else None


async def forget(tx: Connection, game_id: int, procedure_id: int) -> None:
    await tx.execute(_FORGET, {"game": game_id, "procedure": procedure_id})


async def remember(tx: Connection, game_id: int, procedure_id: int, place: Place) -> None:
    await forget(tx, game_id, procedure_id)
    await tx.execute(
        insert(status_posts), {"game_id": game_id, "procedure_id": procedure_id, **place._asdict()}
    )
