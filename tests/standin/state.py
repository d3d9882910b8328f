"""All that Discord would remember."""

import itertools

from discord.utils import time_snowflake, utcnow

from tests.standin import payloads
from tests.standin.exchange import Exchange
from tests.standin.messages import Channel, Message
from tests.standin.payloads import Json


class State:
    def __init__(self) -> None:
        self.servers: dict[int, list[Channel]] = {}
        self.channels: dict[int, Channel] = {}
        self.dms: dict[int, Channel] = {}
        """By user id."""
        self.commands: dict[str, Json] = {}
        self.exchanges: dict[int, Exchange] = {}
        self.nonces: dict[str, Message] = {}
        """Discord forgets these after a few minutes: clear them to stand for that."""
        self.uploads: dict[str, bytes] = {}
        """What people have attached, by the path that serves it."""
        self.distance = 0.0
        """Seconds that anything takes to reach the bot, or to come from it."""
        self._ids = itertools.count(time_snowflake(utcnow()))

    def new_id(self) -> int:
        return next(self._ids)

    def new_message(self, channel: Channel, body: Json, files: dict[str, bytes]) -> Message:
        message = Message(self.new_id(), channel, nonce=body.get("nonce"))
        message.edit(body, files)
        message.alert = message.content
        if not message.flags & payloads.EPHEMERAL:
            channel.messages[message.id] = message
        return message

    def guild(self, server_id: int) -> Json:
        return payloads.guild(server_id, [each.payload() for each in self.servers[server_id]])

    def guilds(self) -> list[Json]:
        return [self.guild(server_id) for server_id in self.servers]
