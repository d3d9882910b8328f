"""Copying everything from one database to another, whatever their kinds."""

from sqlalchemy import func, insert, select, tuple_

from bot.errors import CannotStart
from bot.store.database import Database
from bot.store.schema import games, library, metadata, outbox

_BATCH = 500


async def copy(source: Database, target: Database) -> int:
    """Copy all or nothing into an open database with no games, and return their number."""
    async with source.read_at_one_moment() as db, target.write() as tx:
        if await tx.scalar(select(func.count()).select_from(games)):
            raise CannotStart("The new database has games already: name an empty one.")
        if await tx.scalar(select(func.count()).select_from(library)):
            raise CannotStart("The new database has saved scenarios already: name an empty one.")
        for table in reversed(metadata.sorted_tables):
            await tx.execute(table.delete())
        for table in metadata.sorted_tables:
            # Messages keep their order and take new ids, which the target goes on counting from.
            columns = [column for column in table.c if column is not outbox.c.id]
            key, last = tuple_(*table.primary_key), None
            page = select(table).order_by(*table.primary_key).limit(_BATCH)
            while rows := (await db.execute(page.where(key > last) if last else page)).all():
                last = tuple(rows[-1]._mapping[column] for column in table.primary_key)
                await tx.execute(
                    insert(table), [{c.name: row._mapping[c] for c in columns} for row in rows]
                )
        return await tx.scalar(select(func.count()).select_from(games)) or 0
