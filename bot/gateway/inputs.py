"""What someone has typed into a form, picked from a menu or uploaded."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import discord

from bot.engine import Member
from bot.errors import Refused
from bot.gateway.call import Call, player
from bot.i18n import _


def submitted(call: Call) -> dict[str, str]:
    """A form's fields by name."""
    return {
        field["custom_id"]: field.get("value") or ",".join(field.get("values") or ())
        for field in _fields(_data(call))
    }


def chosen(call: Call) -> list[str]:
    """The values picked from a menu."""
    return list(_data(call).get("values", ()))


def chosen_member(call: Call) -> Member:
    """The person picked from a `MemberMenu`. Refuses a bot, or someone who has left the server."""
    [user_id], resolved = chosen(call), _data(call).get("resolved", {})
    member, guild = resolved.get("members", {}).get(user_id), call.interaction.guild
    if member is None or guild is None:
        raise Refused(_("They are not on this server."))
    # discord.py resolves a pick only for menus that it keeps in memory.
    data = member | {"user": resolved["users"][user_id]}
    return player(discord.Member(data=data, guild=guild, state=call.interaction._state))


def _offered(call: Call) -> list[str]:
    """Every value of the menu that was used, as its reader saw it."""
    assert call.interaction.message
    parts: list[Any] = list(call.interaction.message.components)
    for part in parts:
        if isinstance(part, discord.SelectMenu) and part.custom_id == _data(call)["custom_id"]:
            return [option.value for option in part.options]
        parts += getattr(part, "children", ())
    return chosen(call)


def reselected(call: Call, before: Iterable[str]) -> list[str]:
    """A selection that spans several menus, once the one that was used has been changed."""
    in_menu = set(_offered(call))
    return [*(value for value in before if value not in in_menu), *chosen(call)]


def ticks(call: Call) -> dict[str, bool]:
    """Each value of the menu that was used, with whether it is now picked."""
    return {value: value in chosen(call) for value in _offered(call)}


def uploaded(call: Call, field: str) -> discord.Attachment | None:
    return next(iter(uploads(call, field)), None)


def uploads(call: Call, field: str) -> list[discord.Attachment]:
    files = _data(call).get("resolved", {}).get("attachments", {})
    found = (files[each] for each in submitted(call).get(field, "").split(",") if each in files)
    # discord.py resolves uploads only for forms that it keeps in memory.
    return [discord.Attachment(data=each, state=call.interaction._state) for each in found]


def _data(call: Call) -> Mapping[str, Any]:
    return call.interaction.data or {}


def _fields(node: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    for child in node.get("components", ()):
        inner = child.get("component", child)
        yield from _fields(inner) if "components" in inner else [inner]


async def read_upload(file: discord.Attachment, limit: int) -> bytes:
    if file.size > limit:
        raise Refused(_("The file is over the limit of {limit} MiB.", limit=limit // 2**20))
    return await file.read()
