"""Channels and what is posted in them."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from discord import ChannelType, ComponentType

from tests.standin import payloads
from tests.standin.payloads import Json


@dataclass(eq=False)
class Channel:
    id: int
    server_id: int | None = None
    recipient: Json | None = None
    messages: dict[int, "Message"] = field(default_factory=dict, repr=False)
    """What everyone in it sees, oldest first."""
    deleted: list["Message"] = field(default_factory=list, repr=False)
    """What the bot has taken away."""

    def payload(self) -> Json:
        if self.server_id is None:
            kind = ChannelType.private.value
            return {"id": str(self.id), "type": kind, "recipients": [self.recipient]}
        return {"id": str(self.id), "type": ChannelType.text.value, "name": "games", "position": 0}


@dataclass(eq=False)
class Message:
    id: int
    channel: Channel
    flags: int = 0
    nonce: str | None = None
    content: str = ""
    components: list[Json] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict, repr=False)
    alert: str = ""
    """What a phone showed when it came."""

    @property
    def exists(self) -> bool:
        return bool(self.flags & payloads.EPHEMERAL) or self.id in self.channel.messages

    def edit(self, body: Json, files: dict[str, bytes]) -> None:
        self.flags |= body.get("flags", 0)
        self.content = body.get("content", self.content) or ""
        self.components = body.get("components", self.components)
        if "attachments" in body:
            self.files = files

    def parts(self, kind: ComponentType) -> list[Json]:
        return [part for part in _walk(self.components) if part["type"] == kind.value]

    @property
    def text(self) -> str:
        shown = (part["content"] for part in self.parts(ComponentType.text_display))
        return self.content or "\n".join(shown)

    @property
    def buttons(self) -> list[str]:
        return [button["label"] for button in self.parts(ComponentType.button)]

    @property
    def options(self) -> list[str]:
        menus = self.parts(ComponentType.select)
        return [option["label"] for menu in menus for option in menu["options"]]

    def payload(self) -> Json:
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "type": 0,
            "author": payloads.BOT,
            "timestamp": payloads.TIMESTAMP,
            "flags": self.flags,
            "content": self.content,
            "components": self.components,
        }


def _walk(parts: list[Json]) -> Iterator[Json]:
    for part in parts:
        yield part
        yield from _walk(part.get("components", []))
        if "accessory" in part:
            yield part["accessory"]
