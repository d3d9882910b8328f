"""How each game stood before each of its steps."""

import zlib

from sqlalchemy import insert, select

from bot.store.database import Connection
from bot.store.schema import snapshots


async def add(tx: Connection, game_id: int, step: int, document: str) -> None:
    packed = zlib.compress(document.encode())
    await tx.execute(insert(snapshots), {"game_id": game_id, "step": step, "document": packed})


async def read(db: Connection, game_id: int, step: int) -> bytes:
    found = select(snapshots.c.document).where(
        snapshots.c.game_id == game_id, snapshots.c.step == step
    )
    return zlib.decompress((await db.execute(found)).scalar_one())
