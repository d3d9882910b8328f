"""What a private panel holds until its last button is pressed."""

from typing import TypeVar

from bot.engine.formats.codec import adapter
from bot.engine.play.action import Action
from bot.errors import Refused
from bot.gateway.call import Call
from bot.i18n import _
from bot.store import drafts
from rules.value import Value

V = TypeVar("V", bound=Value)


async def save(call: Call, draft: Value, token: str = "") -> str:
    """Returns the token that the panel's buttons carry."""
    engine, document = call.engine, adapter(type(draft)).dump_json(draft).decode()
    token = token or engine.chance.token()
    async with engine.database.write() as tx:
        await drafts.save(tx, token, call.caller.user_id, engine.clock.now().timestamp(), document)
    return token


async def load(call: Call, token: str, kind: type[V]) -> V:
    async with call.engine.database.read() as db:
        document = await drafts.read(db, token, call.caller.user_id)
    if document is None:
        raise _gone()
    draft: V = adapter(kind).validate_json(document)
    return draft


async def use_up(action: Action, token: str) -> None:
    """With the action that it leads to, so that a double tap acts once."""
    if not await drafts.remove(action.tx, token):
        raise _gone()


def _gone() -> Refused:
    return Refused(_("That panel has been used, or has expired. Nothing has changed."))
