"""Each game's log: everything that anyone was told."""

from collections.abc import Sequence

from sqlalchemy import insert, select

from bot.store.database import Connection
from bot.store.schema import entries


async def add(tx: Connection, game_id: int, rows: Sequence[tuple[int, Sequence[str], str]]) -> None:
    """Add (number, audience, document) rows."""
    values = [
        {"game_id": game_id, "number": number, "audience": f" {' '.join(to)} ", "document": text}
        for number, to, text in rows
    ]
    if values:
        await tx.execute(insert(entries), values)


async def read(db: Connection, game_id: int, number: int) -> str:
    found = select(entries.c.document).where(
        entries.c.game_id == game_id, entries.c.number == number
    )
    return str((await db.execute(found)).scalar_one())
