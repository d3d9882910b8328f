"""A person at Discord's client."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from discord import AppCommandOptionType, ComponentType, InteractionType

from tests.standin import payloads
from tests.standin.exchange import Exchange
from tests.standin.messages import Channel, Message
from tests.standin.payloads import Json
from tests.standin.server import StandIn

T = TypeVar("T")
PATIENCE = 60


async def until(found: Callable[[], T | None], patience: float = PATIENCE) -> T:
    """Look again and again, until there is something to return."""
    async with asyncio.timeout(patience):
        while not (result := found()):  # noqa: ASYNC110  (some of it is in another process)
            await asyncio.sleep(0.03)
    return result


class Player:
    """`slash`, `click`, `select` and `submit` dispatch at once, and return the exchange.

    `type`, `press`, `choose` and `fill` wait for the reply, and return that.
    """

    def __init__(
        self,
        discord: StandIn,
        channel: Channel,
        name: str,
        *,
        manages_server: bool = False,
        user_id: int | None = None,
    ) -> None:
        self.discord, self.channel, self.name = discord, channel, name
        self.dm = discord.add_user(name, user_id)
        assert self.dm.recipient
        self.id = int(self.dm.recipient["id"])
        self.member = payloads.member(self.dm.recipient, manages_server=manages_server)

    @property
    def dms(self) -> list[Message]:
        return list(self.dm.messages.values())

    def offered(self, label: str, saying: str = "") -> Message | None:
        """The newest message with this button, in the channel or by DM."""
        seen = [*self.channel.messages.values(), *self.dms]
        having = (
            message for message in seen if label in message.buttons and saying in message.text
        )
        return max(having, key=lambda message: message.id, default=None)

    async def sees(self, label: str, saying: str = "") -> Message:
        return await until(lambda: self.offered(label, saying))

    async def type(self, command: str, /, **options: Any) -> Message:
        return await self._reply(self.slash(command, **options))

    async def press(self, label: str, on: Message | None = None, nth: int = 0) -> Message:
        return await self._reply(self.click(label, on or await self.sees(label), nth))

    async def choose(self, on: Message, *labels: str) -> Message:
        return await self._reply(self.select(on, *labels))

    async def fill(self, label: str, on: Message | None = None, /, **fields: Any) -> Message:
        """Press a button that opens a form, and send the form. A refusal to open it is a reply."""
        shown = await self.answered(self.click(label, on or await self.sees(label)))
        return shown.reply or await self._reply(self.submit(shown, **fields))

    async def answered(self, exchange: Exchange) -> Exchange:
        await exchange.outcome(PATIENCE)
        return exchange

    async def _reply(self, exchange: Exchange) -> Message:
        return await reply_to(await self.answered(exchange))

    def slash(self, command: str, /, **options: Any) -> Exchange:
        name, *path = command.split()
        declared = self.discord.state.commands[name]
        people = {str(p.id): p.member for p in options.values() if isinstance(p, Player)}
        resolved = {"members": people, "users": {key: p["user"] for key, p in people.items()}}
        options, resolved["attachments"] = self._attached(options)
        data = {"id": declared["id"], "name": name, "type": 1, "resolved": resolved}
        data["options"] = _options(declared, path, options)
        kind = InteractionType.application_command.value
        return self.discord.interact(self.member, self.channel, kind, data)

    def click(self, label: str, on: Message, nth: int = 0) -> Exchange:
        buttons = [each for each in on.parts(ComponentType.button) if each["label"] == label]
        if not buttons:
            raise LookupError(f"{self.name} sees no button {label!r} on: {on.text}")
        return self._use(on, buttons[nth])

    def select(self, on: Message, *labels: str) -> Exchange:
        for menu in on.parts(ComponentType.select):
            values = {option["label"]: option["value"] for option in menu["options"]}
            if values.keys() >= set(labels):
                return self._use(on, menu, values=[values[label] for label in labels])
        raise LookupError(f"{self.name} sees no menu with {labels} on: {on.text}")

    def submit(self, shown: Exchange, /, **fields: Any) -> Exchange:
        assert shown.form
        fields, attachments = self._attached(fields)
        filled = [
            {"type": label["type"], "component": _filled(label["component"], fields)}
            for label in shown.form["components"]
        ]
        data = {"custom_id": shown.form["custom_id"], "components": filled}
        data["resolved"] = {"attachments": attachments}
        kind = InteractionType.modal_submit.value
        return self.discord.interact(self.member, shown.channel, kind, data, shown.source)

    def _attached(self, given: Json) -> tuple[Json, Json]:
        """Upload each (name, bytes). Return the values with ids in their place, and the files."""
        files = {key: self.discord.attach(*v) for key, v in given.items() if isinstance(v, tuple)}
        ids = {key: file["id"] for key, file in files.items()}
        return given | ids, {file["id"]: file for file in files.values()}

    def _use(self, on: Message, part: Json, **more: Any) -> Exchange:
        data = {"custom_id": part["custom_id"], "component_type": part["type"], **more}
        kind = InteractionType.component.value
        return self.discord.interact(self.member, on.channel, kind, data, on)


async def reply_to(exchange: Exchange) -> Message:
    await exchange.outcome(PATIENCE)
    assert exchange.reply, "the answer was a form"
    return exchange.reply


def _options(declared: Json, path: list[str], given: Json) -> list[Json]:
    known = {option["name"]: option for option in declared.get("options", ())}
    if path:
        inner = known[path[0]]
        options = _options(inner, path[1:], given)
        return [{"name": path[0], "type": inner["type"], "options": options}]
    return [
        {
            "name": name,
            "type": known[name]["type"],
            "value": str(v.id) if known[name]["type"] == AppCommandOptionType.user.value else v,
        }
        for name, v in given.items()
    ]


def _filled(field: Json, typed: dict[str, str]) -> Json:
    name = field["custom_id"]
    filled = {"type": field["type"], "custom_id": name}
    if field["type"] == ComponentType.text_input.value:
        return filled | {"value": typed.get(name, field.get("value", ""))}
    defaults = [option["value"] for option in field.get("options", ()) if option.get("default")]
    return filled | {"values": [typed[name]] if name in typed else defaults}
