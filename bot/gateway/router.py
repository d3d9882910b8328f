"""Every button, menu and form comes here. Its id says all, so it works after any restart."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable, Sequence
from functools import cache
from typing import Any, Concatenate, Generic, ParamSpec, get_type_hints
from weakref import WeakValueDictionary

from pydantic import TypeAdapter, ValidationError

from bot.declaration import Declaration
from bot.errors import CannotStart, Refused
from bot.gateway.call import Call
from bot.gateway.layout import PADDING, modal_of
from bot.gateway.rate_limit import RateLimit
from bot.i18n import _
from bot.message import Form, Note

P = ParamSpec("P")
Handler = Callable[Concatenate[Call, P], Awaitable[Note | Form]]

ROUTES: dict[str, "Route[...]"] = {}
_TURNS: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


class Address(Generic[P]):
    """The name of a route. Pages that lead to each other declare it ahead of the handler."""

    def __init__(self, name: str) -> None:
        self.name = name

    def id(self, *arguments: P.args, **_named: P.kwargs) -> str:
        """The id of a control that calls the handler with these arguments."""
        parts = (p for each in arguments for p in (each if isinstance(each, tuple) else [each]))
        return ":".join(map(str, (self.name, *parts))).rstrip(":")

    def route(self, handler: Handler[P]) -> "Route[P]":
        return Route(self.name, handler)

    async def show(self, call: Call, *arguments: P.args, **named: P.kwargs) -> Note:
        """The page that such a control would show."""
        note = await ROUTES[self.name].handler(call, *arguments, **named)
        assert isinstance(note, Note)
        return note


class Route(Address[P], Declaration):
    """A handler under a name. Old messages hold the name and the order of the arguments.

    Each argument is read as the type that annotates it. A named tuple takes one part of the id
    for each of its fields. A handler annotated to return a `Form` opens that form. Its
    reply replaces a private message that was clicked, if `in_place`.
    """

    def __init__(self, name: str, handler: Handler[P], *, in_place: bool = True) -> None:
        super().__init__(name)
        self.in_place = in_place
        self.handler, self.hints = handler, get_type_hints(handler)
        self.parameters = list(inspect.signature(handler).parameters.values())[1:]
        self.opens_form = self.hints["return"] is Form

    def install(self) -> None:
        if ROUTES.setdefault(self.name, self) is not self:
            raise CannotStart(f"Two routes are named {self.name}.")

    def read(self, parts: Sequence[str]) -> list[Any] | None:
        """The arguments that these parts of an id stand for, or None if they do not fit."""
        arguments: list[Any] = []
        for parameter in self.parameters:
            hint = self.hints[parameter.name]
            if parameter.kind is parameter.VAR_POSITIONAL:
                return [*arguments, *parts]
            if not parts:
                return arguments if parameter.default is not parameter.empty else None
            size = len(getattr(hint, "_fields", ()))
            given, parts = parts[:size] if size else parts[0], parts[size or 1 :]
            try:
                arguments.append(_adapter(hint).validate_python(given))
            except ValidationError:
                return None
        return None if parts else arguments


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def route(name: str, *, in_place: bool = True) -> Callable[[Handler[P]], Route[P]]:
    """Declare a handler, which gets the call and then the arguments in its control's id."""
    return lambda handler: Route(name, handler, in_place=in_place)


async def dispatch(call: Call, rate_limit: RateLimit) -> None:
    rate_limit.count(call.interaction.user.id)
    name, *parts = (call.interaction.custom_id or "").partition(PADDING)[0].split(":")
    found = ROUTES.get(name)
    arguments = found.read(parts) if found else None
    if found is None or arguments is None:
        raise Refused(
            _("That button is from a newer release of this bot. Use `/play` to carry on.")
        )
    if found.opens_form:  # A form can only be an interaction's first answer.
        form = await found.handler(call, *arguments)
        assert isinstance(form, Form)
        await call.interaction.response.send_modal(modal_of(form, call.interaction.id))
        return
    # One person's taps take effect, and are answered, in the order made: otherwise a slow
    # request could leave a prompt showing one chit while the battle is fought with another.
    acknowledging = asyncio.create_task(call.keep_waiting())
    async with _TURNS.setdefault(call.caller.user_id, asyncio.Lock()):
        await acknowledging
        await call.reply(await found.show(call, *arguments), in_place=found.in_place)
