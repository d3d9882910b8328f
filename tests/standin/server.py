"""The stand-in, put together and listening."""

import asyncio
import math
from typing import Self

from aiohttp import web

from tests.standin import payloads
from tests.standin.exchange import Exchange
from tests.standin.gateway import Gateway
from tests.standin.messages import Channel, Message
from tests.standin.payloads import Json
from tests.standin.rest import Rest
from tests.standin.state import State


class StandIn:
    def __init__(self, *, shards: int = 1, deadline: float = math.inf) -> None:
        """Discord's `deadline` for an acknowledgement is 3 s. A test must not depend on speed."""
        self.state = State()
        self.gateway = Gateway(shards, self.state.guilds)
        self._rest = Rest(self.state, self.gateway, deadline)
        self.faults, self.limits = self._rest.faults, self._rest.limits

    async def __aenter__(self) -> Self:
        self._runner = web.ServerRunner(
            web.Server(self._serve, access_log=None), shutdown_timeout=1
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        self.port: int = self._runner.addresses[0][1]
        self.gateway.url = f"ws://127.0.0.1:{self.port}/gateway"
        return self

    async def __aexit__(self, *_error: object) -> None:
        await self._runner.cleanup()

    async def _serve(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.path in self.state.uploads:
            return web.Response(body=self.state.uploads[request.path])
        side = self._rest if request.path.startswith("/api/") else self.gateway
        return await side.serve(request)

    def attach(self, name: str, data: bytes) -> Json:
        """Upload a file, and return it as an interaction describes it."""
        attachment_id = self.state.new_id()
        path = f"/attachments/{attachment_id}"
        self.state.uploads[path] = data
        url = f"http://127.0.0.1:{self.port}{path}"
        described = {"id": str(attachment_id), "filename": name, "size": len(data)}
        return described | {"url": url, "proxy_url": url}

    def add_server(self) -> int:
        """Successive servers fall on successive shards."""
        server_id = self.state.new_id() + (len(self.state.servers) << 22)
        self.state.servers[server_id] = []
        self.gateway.dispatch(server_id, "GUILD_CREATE", self.state.guild(server_id))
        return server_id

    def add_channel(self, server_id: int) -> Channel:
        channel = Channel(self.state.new_id(), server_id)
        self.state.channels[channel.id] = channel
        self.state.servers[server_id].append(channel)
        created = channel.payload() | {"guild_id": str(server_id)}
        self.gateway.dispatch(server_id, "CHANNEL_CREATE", created)
        return channel

    def delete_channel(self, channel: Channel) -> None:
        assert channel.server_id
        del self.state.channels[channel.id]
        self.state.servers[channel.server_id].remove(channel)
        deleted = channel.payload() | {"guild_id": str(channel.server_id)}
        self.gateway.dispatch(channel.server_id, "CHANNEL_DELETE", deleted)

    def add_user(self, name: str, user_id: int | None = None) -> Channel:
        """Returns their DM channel."""
        user_id = user_id or self.state.new_id()
        dm = Channel(self.state.new_id(), recipient=payloads.user(user_id, name))
        self.state.channels[dm.id] = self.state.dms[user_id] = dm
        return dm

    def interact(
        self, member: Json, channel: Channel, kind: int, data: Json, source: Message | None = None
    ) -> Exchange:
        exchange = Exchange(self.state.new_id(), member, channel, kind, data, source)
        self.state.exchanges[exchange.id] = exchange
        event = {
            "id": str(exchange.id),
            "token": str(exchange.id),
            "application_id": str(payloads.APPLICATION_ID),
            "version": 1,
            "type": kind,
            "data": data,
            "channel": channel.payload(),
            "locale": "en-GB",
            "app_permissions": str(payloads.PERMITTED),
            "attachment_size_limit": 10 << 20,
        }
        if channel.server_id:
            event |= {"guild_id": str(channel.server_id), "member": member}
        else:
            event["user"] = member["user"]
        if source:
            event["message"] = source.payload()
        if self.state.distance:
            asyncio.get_running_loop().call_later(self.state.distance, self._send, exchange, event)
        else:
            self._send(exchange, event)
        return exchange

    def _send(self, exchange: Exchange, event: Json) -> None:
        if not self.gateway.dispatch(exchange.channel.server_id, "INTERACTION_CREATE", event):
            exchange.settled.set()

    def repeat(self, old: Exchange) -> Exchange:
        return self.interact(old.member, old.channel, old.kind, old.data, old.source)

    def lose_bot(self) -> None:
        """Its sessions end, and those who wait for a reply are spared the rest of their wait."""
        self.gateway.end_sessions()
        for exchange in self.state.exchanges.values():
            exchange.settled.set()
