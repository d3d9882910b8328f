"""The HTTP side: the few routes that the bot uses."""

import asyncio
import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from aiohttp import web
from discord import InteractionResponseType as Callback

from tests.harness import payload_rules
from tests.standin import payloads
from tests.standin.faults import Fault, Refusal
from tests.standin.gateway import Gateway
from tests.standin.limits import Limits, TooFast
from tests.standin.messages import Channel, Message
from tests.standin.payloads import Json
from tests.standin.state import State

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, UNKNOWN_WEBHOOK, UNKNOWN_INTERACTION = 10003, 10008, 10015, 10062
ALREADY_ACKNOWLEDGED, INVALID_FORM_BODY = 40060, 50035

_MAX_REQUEST = 25 << 20
_HEADERS = {
    "Content-Type": "application/json",  # discord.py accepts no charset after it.
    "Via": "1.1 standin",  # Without this, it takes a 429 for a ban.
}


class Sent(NamedTuple):
    body: Any
    files: dict[str, bytes]


class Rest:
    def __init__(self, state: State, gateway: Gateway, deadline: float) -> None:
        self._state, self._gateway, self._deadline = state, gateway, deadline
        self.faults: list[Fault] = []
        self.limits = Limits()
        routes: dict[str, Callable[..., object]] = {
            r"POST /interactions/(\d+)/\w+/callback": self._callback,
            r"PATCH /webhooks/\d+/(\d+)/messages/@original": self._edit_original,
            r"POST /webhooks/\d+/(\d+)": self._follow_up,
            r"DELETE /webhooks/\d+/(\d+)/messages/(\d+)": self._delete_follow_up,
            r"POST /channels/(\d+)/messages": self._post,
            r"GET /channels/(\d+)/messages": self._history,
            r"PATCH /channels/(\d+)/messages/(\d+)": self._edit,
            r"DELETE /channels/(\d+)/messages/(\d+)": self._delete,
            r"POST /users/@me/channels": self._open_dm,
            r"PUT /applications/\d+/commands": self._sync,
            r"GET /applications/\d+/commands": lambda _: list(state.commands.values()),
            r"GET /gateway/bot": self._where_to_connect,
            r"GET /users/@me": lambda _: payloads.BOT,
            r"GET /oauth2/applications/@me": lambda _: payloads.APPLICATION,
        }
        self._routes = [(re.compile(pattern), handler) for pattern, handler in routes.items()]

    async def serve(self, request: web.BaseRequest) -> web.Response:
        await asyncio.sleep(self._state.distance)
        response = await self._answer(request)
        await asyncio.sleep(self._state.distance)
        return response

    async def _answer(self, request: web.BaseRequest) -> web.Response:
        line = f"{request.method} {request.path.removeprefix('/api')}"
        try:
            sent = await _read(request)
        except (ConnectionError, ValueError):  # The bot died while sending it.
            return web.Response(status=400)
        try:
            headers = self.limits.count(line)
            if any(payload_rules.problems(*line.split(), sent.body)):
                raise Refusal(400, INVALID_FORM_BODY)
            if fault := next((fault for fault in self.faults if fault.strikes(line)), None):
                if fault.after_storing:
                    self._route(line, sent)
                if fault.held_until:
                    await fault.held_until.wait()
                raise Refusal(fault.status, fault.code)
            answer = self._route(line, sent)
        except TooFast as refusal:
            return _response(refusal.body, refusal.status)
        except Refusal as refusal:
            error = {"message": "Refused", "code": refusal.code, "retry_after": 0.05}
            return _response(error, refusal.status)
        response = web.Response(status=204) if answer is None else _response(answer, 200)
        response.headers.update(headers)
        return response

    def _route(self, line: str, sent: Sent) -> object:
        for pattern, handler in self._routes:
            if found := pattern.fullmatch(line):
                return handler(sent, *map(int, found.groups()))
        raise NotImplementedError(line)

    def _where_to_connect(self, _sent: Sent) -> Json:
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        gateway = self._gateway
        return {"url": gateway.url, "shards": gateway.shards, "session_start_limit": limit}

    def _sync(self, sent: Sent) -> list[Json]:
        owner = {"application_id": str(payloads.APPLICATION_ID)}
        self._state.commands = {
            command["name"]: command | owner | {"id": str(self._state.new_id())}
            for command in sent.body
        }
        return list(self._state.commands.values())

    def _callback(self, sent: Sent, exchange_id: int) -> Json:
        exchange = self._state.exchanges[exchange_id]
        if exchange.acknowledged_after is not None:
            raise Refusal(400, ALREADY_ACKNOWLEDGED)
        if exchange.age > self._deadline:
            exchange.settled.set()
            raise Refusal(404, UNKNOWN_INTERACTION)
        kind, data = Callback(sent.body["type"]), sent.body.get("data") or {}
        if kind is Callback.message_update and not exchange.source.exists:
            raise Refusal(404, UNKNOWN_MESSAGE)
        exchange.acknowledged_after = exchange.age
        if kind is Callback.modal:
            exchange.answer(form=data)
        elif kind in (Callback.channel_message, Callback.deferred_channel_message):
            exchange.original = self._state.new_message(exchange.channel, data, sent.files)
        else:
            exchange.original = exchange.source
        if kind in (Callback.channel_message, Callback.message_update):
            self._edit_original(Sent(data, sent.files), exchange_id)
        return {"interaction": {"id": str(exchange_id)}}

    def _edit_original(self, sent: Sent, exchange_id: int) -> Json:
        exchange = self._state.exchanges[exchange_id]
        message = exchange.original
        if message is None:
            raise Refusal(404, UNKNOWN_WEBHOOK)
        if not message.exists:
            raise Refusal(404, UNKNOWN_MESSAGE)
        message.edit(*sent)
        if "components" in sent.body or sent.body.get("content"):  # Else it only resets a menu.
            exchange.answer(message)
        return message.payload()

    def _follow_up(self, sent: Sent, exchange_id: int) -> Json:
        exchange = self._state.exchanges[exchange_id]
        if exchange.acknowledged_after is None:
            raise Refusal(404, UNKNOWN_WEBHOOK)
        message = self._state.new_message(exchange.channel, *sent)
        exchange.answer(message)
        return message.payload()

    def _delete_follow_up(self, _sent: Sent, exchange_id: int, message_id: int) -> None:
        self._state.exchanges[exchange_id].channel.messages.pop(message_id, None)

    def _open_dm(self, sent: Sent) -> Json:
        return self._state.dms[int(sent.body["recipient_id"])].payload()

    def _post(self, sent: Sent, channel_id: int) -> Json:
        channel, nonces = self._channel(channel_id), self._state.nonces
        if not sent.body.get("enforce_nonce"):
            return self._state.new_message(channel, *sent).payload()
        if (nonce := sent.body["nonce"]) not in nonces:
            nonces[nonce] = self._state.new_message(channel, *sent)
        return nonces[nonce].payload()

    def _history(self, _sent: Sent, channel_id: int) -> list[Json]:
        messages = list(self._channel(channel_id).messages.values())
        return [message.payload() for message in messages[:-101:-1]]

    def _edit(self, sent: Sent, channel_id: int, message_id: int) -> Json:
        message = self._message(channel_id, message_id)
        message.edit(*sent)
        return message.payload()

    def _delete(self, _sent: Sent, channel_id: int, message_id: int) -> None:
        channel = self._message(channel_id, message_id).channel
        channel.deleted.append(channel.messages.pop(message_id))

    def _channel(self, channel_id: int) -> Channel:
        if channel_id not in self._state.channels:
            raise Refusal(404, UNKNOWN_CHANNEL)
        return self._state.channels[channel_id]

    def _message(self, channel_id: int, message_id: int) -> Message:
        messages = self._channel(channel_id).messages
        if message_id not in messages:
            raise Refusal(404, UNKNOWN_MESSAGE)
        return messages[message_id]


async def _read(request: web.BaseRequest) -> Sent:
    request = request.clone(client_max_size=_MAX_REQUEST)
    if not request.content_type.startswith("multipart/"):
        return Sent(json.loads(await request.read() or "null"), {})
    body, files = None, {}
    async for part in await request.multipart():
        data = bytes(await part.read())
        if part.filename:
            files[part.filename] = data
        else:
            body = json.loads(data)
    return Sent(body, files)


def _response(body: object, status: int) -> web.Response:
    return web.Response(body=json.dumps(body).encode(), status=status, headers=_HEADERS)
