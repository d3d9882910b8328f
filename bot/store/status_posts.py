"""Where each procedure's card was posted, so that it can be edited."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select

from bot.store.database import Connection
from bot.store.schema import cards


class Place(NamedTuple):
    channel_id: int
    message_id: int


_THIS = (cards.c.game_id == bindparam("game")) & (cards.c.procedure_id == bindparam("procedure"))
_FIND = select(cards.c.channel_id, cards.c.message_id).where(_THIS)
_FORGET = delete(cards).where(_THIS)


async def find(db: Connection, game_id: int, procedure_id: int) -> Place | None:
    row = (await db.execute(_FIND, {"game": game_id, "procedure": procedure_id})).first()
    return Place(*row) if row else None


async def forget(tx: Connection, game_id: int, procedure_id: int) -> None:
    await tx.execute(_FORGET, {"game": game_id, "procedure": procedure_id})


async def remember(tx: Connection, game_id: int, procedure_id: int, place: Place) -> None:
    await forget(tx, game_id, procedure_id)
    await tx.execute(
        insert(cards), {"game_id": game_id, "procedure_id": procedure_id, **place._asdict()}
    )
