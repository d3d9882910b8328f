"""How each game stood before each of its steps. Steps that share a state store it once."""

import hashlib
import zlib
from collections.abc import Collection

from sqlalchemy import ColumnElement, delete, insert, select

from bot.store.database import Connection
from bot.store.schema import snapshots, states


async def add(tx: Connection, game_id: int, step: int, document: str, state: str | None) -> None:
    digest = await _keep(tx, game_id, state.encode()) if state else None
    row = {"game_id": game_id, "step": step, "state_digest": digest}
    await tx.execute(insert(snapshots), row | {"document": zlib.compress(document.encode())})


async def _keep(tx: Connection, game_id: int, state: bytes) -> str:
    digest = hashlib.sha256(state).hexdigest()
    known = select(states.c.digest).where(states.c.game_id == game_id, states.c.digest == digest)
    if not await tx.scalar(known):
        row = {"game_id": game_id, "digest": digest, "document": zlib.compress(state)}
        await tx.execute(insert(states), row)
    return digest


def _of(game_id: int, step: int) -> ColumnElement[bool]:
    return (snapshots.c.game_id == game_id) & (snapshots.c.step == step)


async def read(db: Connection, game_id: int, step: int) -> bytes:
    found = select(snapshots.c.document).where(_of(game_id, step))
    return zlib.decompress((await db.execute(found)).scalar_one())


async def state_before(db: Connection, game_id: int, step: int) -> bytes | None:
    digest = select(snapshots.c.state_digest).where(_of(game_id, step)).scalar_subquery()
    found = select(states.c.document).where(states.c.game_id == game_id, states.c.digest == digest)
    packed = await db.scalar(found)
    return zlib.decompress(packed) if packed else None


async def remove(tx: Connection, game_id: int, before: int, others: Collection[int]) -> None:
    """Remove the steps before one, some others, and the states that only those had."""
    ours = snapshots.c.game_id == game_id
    gone = (snapshots.c.step < before) | snapshots.c.step.in_(others)
    await tx.execute(delete(snapshots).where(ours, gone))
    used = select(snapshots.c.state_digest).where(ours, snapshots.c.state_digest.is_not(None))
    await tx.execute(
        delete(states).where(states.c.game_id == game_id, states.c.digest.not_in(used))
    )
