"""Every button, menu and form comes here. Its id says all, so it works after any restart."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary

import discord

from bot.declaration import Declaration
from bot.errors import CannotStart, Refused
from bot.gateway.call import Call
from bot.gateway.layout import PADDING, modal_of
from bot.gateway.rate_limit import RateLimit
from bot.i18n import _
from bot.message import Form, Note

Handler = Callable[..., Awaitable[Note | Form]]


@dataclass(frozen=True)
class Route(Declaration):
    """Old messages hold its name and the order of its arguments: neither may change."""

    name: str
    handler: Handler
    opens_form: bool

    def id(self, *arguments: object) -> str:
        return ":".join(map(str, (self.name, *arguments)))

    def install(self) -> None:
        if _ROUTES.setdefault(self.name, self) is not self:
            raise CannotStart(f"Two routes are named {self.name}.")


_ROUTES: dict[str, Route] = {}
_TURNS: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


def route(name: str, *, opens_form: bool = False) -> Callable[[Handler], Route]:
    """Register a handler, which gets the call and then the id's arguments as strings."""

    return lambda handler: Route(name, handler, opens_form)


@dataclass(frozen=True)
class Link:
    """A route declared ahead of its handler, for pages that lead to each other."""

    name: str

    def id(self, *arguments: object) -> str:
        return _ROUTES[self.name].id(*arguments)

    def route(self, handler: Handler) -> Route:
        return route(self.name)(handler)

    async def show(self, call: Call, *arguments: object) -> Note:
        note = await _ROUTES[self.name].handler(call, *map(str, arguments))
        assert isinstance(note, Note)
        return note


async def dispatch(call: Call, rate_limit: RateLimit) -> None:
    rate_limit.count(call.interaction.user.id)
    name, *arguments = _data(call)["custom_id"].rstrip(PADDING).split(":")
    found = _ROUTES.get(name)
    if found is None:
        raise Refused(_("That button is from a newer release of this bot."))
    if found.opens_form:  # A form can only be an interaction's first answer.
        form = await found.handler(call, *arguments)
        assert isinstance(form, Form)
        await call.interaction.response.send_modal(modal_of(form))
        return
    # One person's taps take effect, and are answered, in the order made: otherwise a slow
    # request could leave a prompt showing one chit while the battle is fought with another.
    acknowledging = asyncio.create_task(call.acknowledge())
    async with _TURNS.setdefault(call.caller.user_id, asyncio.Lock()):
        await acknowledging
        note = await found.handler(call, *arguments)
        assert isinstance(note, Note)
        await call.reply(note)


def submitted(call: Call) -> dict[str, str]:
    """A form's fields by name."""
    return {
        field["custom_id"]: field.get("value") or ",".join(field.get("values") or ())
        for field in _fields(_data(call))
    }


def chosen(call: Call) -> list[str]:
    """The values picked from a menu."""
    return list(_data(call).get("values", ()))


def offered(call: Call) -> list[str]:
    """Every value of the menu that was used, as its reader saw it."""
    assert call.interaction.message
    parts: list[Any] = list(call.interaction.message.components)
    for part in parts:
        if isinstance(part, discord.SelectMenu) and part.custom_id == _data(call)["custom_id"]:
            return [option.value for option in part.options]
        parts += getattr(part, "children", ())
    return chosen(call)


def uploaded(call: Call, field: str) -> discord.Attachment | None:
    found = _data(call).get("resolved", {}).get("attachments", {}).get(submitted(call).get(field))
    # discord.py resolves uploads only for forms that it keeps in memory.
    return discord.Attachment(data=found, state=call.interaction._state) if found else None


def _data(call: Call) -> Mapping[str, Any]:
    return call.interaction.data or {}


def _fields(node: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    for child in node.get("components", ()):
        inner = child.get("component", child)
        yield from _fields(inner) if "components" in inner else [inner]
