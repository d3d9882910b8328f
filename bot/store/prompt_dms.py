"""The DMs that show an open prompt, so that they can be edited when its deadline changes."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select

from bot.store.database import Connection
from bot.store.schema import prompt_dms


class Dm(NamedTuple):
    token: str
    person: int
    channel_id: int
    message_id: int


_FORGET_PROMPT = delete(prompt_dms).where(
    prompt_dms.c.game_id == bindparam("game"), prompt_dms.c.token == bindparam("prompt")
)


async def remember(tx: Connection, game_id: int, dm: Dm) -> None:
    await forget(tx, game_id, dm.message_id)
    await tx.execute(insert(prompt_dms), {"game_id": game_id, **dm._asdict()})


async def showing(db: Connection, game_id: int, token: str) -> list[Dm]:
    found = select(*(prompt_dms.c[name] for name in Dm._fields)).where(
        prompt_dms.c.game_id == game_id, prompt_dms.c.token == token
    )
    return list(map(Dm._make, await db.execute(found)))


async def forget(tx: Connection, game_id: int, message_id: int) -> None:
    dm = (prompt_dms.c.game_id == game_id) & (prompt_dms.c.message_id == message_id)
    await tx.execute(delete(prompt_dms).where(dm))


async def forget_prompt(tx: Connection, game_id: int, token: str) -> None:
    await tx.execute(_FORGET_PROMPT, {"game": game_id, "prompt": token})


async def forget_person(tx: Connection, game_id: int, person: int) -> None:
    his = (prompt_dms.c.game_id == game_id) & (prompt_dms.c.person == person)
    await tx.execute(delete(prompt_dms).where(his))
