"""The scenarios that each server's members have saved, as the text that they wrote."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, insert, select, update

from bot.store.database import Connection
from bot.store.schema import library


class Saved(NamedTuple):
    """What a list shows of a saved scenario."""

    key: str
    title: str
    saver_id: int | None
    """None once he has been erased."""
    saver_name: str


async def listed(db: Connection, server_id: int) -> list[Saved]:
    columns = (library.c[name] for name in Saved._fields)
    rows = await db.execute(select(*columns).where(library.c.server_id == server_id))
    return [Saved(*row) for row in rows]


async def source(db: Connection, server_id: int, key: str) -> str | None:
    text: str | None = await db.scalar(select(library.c.source).where(_is(server_id, key)))
    return text


async def put(tx: Connection, server_id: int, saved: Saved, text: str) -> None:
    """Store a scenario, in place of any with the same key."""
    await remove(tx, server_id, saved.key)
    await tx.execute(insert(library).values(server_id=server_id, source=text, **saved._asdict()))


async def remove(tx: Connection, server_id: int, key: str) -> None:
    await tx.execute(delete(library).where(_is(server_id, key)))


async def forget_saver(tx: Connection, user_id: int) -> None:
    """Take someone's id and name off his scenarios, which their servers keep."""
    his = update(library).where(library.c.saver_id == user_id)
    await tx.execute(his.values(saver_id=None, saver_name=""))


def _is(server_id: int, key: str) -> ColumnElement[bool]:
    return (library.c.server_id == server_id) & (library.c.key == key)
