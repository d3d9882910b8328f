"""Who may umpire on a server."""

from collections.abc import Collection

from bot.errors import Refused
from bot.gateway.call import Call
from bot.i18n import _
from bot.store import servers


async def require_umpire_role(call: Call, role_ids: Collection[int] | None = None) -> None:
    """Of the caller, unless given another's roles. Until a role is named, anyone may umpire."""
    caller = call.caller
    async with call.engine.database.read() as db:
        role_id = await servers.umpire_role(db, caller.place)
    if role_id is None or (role_ids is None and caller.manages_server):
        return
    if role_id not in (caller.role_ids if role_ids is None else role_ids):
        raise Refused(_("On this server an umpire needs the role <@&{role}>.", role=role_id))
