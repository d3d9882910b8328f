"""Where each procedure's card was posted, so that it can be edited."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, insert, select

from bot.store.database import Connection
from bot.store.schema import cards


class Place(NamedTuple):
    channel_id: int
    message_id: int


def _card(game_id: int, procedure_id: int) -> ColumnElement[bool]:
    return (cards.c.game_id == game_id) & (cards.c.procedure_id == procedure_id)


async def find(db: Connection, game_id: int, procedure_id: int) -> Place | None:
    found = select(cards.c.channel_id, cards.c.message_id).where(_card(game_id, procedure_id))
    row = (await db.execute(found)).first()
    return Place(*row) if row else None


async def forget(tx: Connection, game_id: int, procedure_id: int) -> None:
    await tx.execute(delete(cards).where(_card(game_id, procedure_id)))


async def remember(tx: Connection, game_id: int, procedure_id: int, place: Place) -> None:
    await forget(tx, game_id, procedure_id)
    await tx.execute(
        insert(cards), {"game_id": game_id, "procedure_id": procedure_id, **place._asdict()}
    )
