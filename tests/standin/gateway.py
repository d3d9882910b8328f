"""The WebSocket side: a session for each shard, which outlives its connection."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.standin import payloads
from tests.standin.payloads import Json

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
_UNKNOWN_ERROR = 4000


class Session:
    def __init__(self, session_id: str) -> None:
        self.id = session_id
        self.socket: web.WebSocketResponse | None = None
        self._events: list[str] = []
        self._more = asyncio.Event()

    def dispatch(self, name: str, data: Json) -> None:
        event = {"op": DISPATCH, "t": name, "s": len(self._events) + 1, "d": data}
        self._events.append(json.dumps(event))
        self._more.set()

    async def feed(self, socket: web.WebSocketResponse, seen: int) -> None:
        """Send every event after the one last seen, as they come."""
        self.socket = socket
        with suppress(ConnectionError):
            while True:
                while seen < len(self._events):
                    await socket.send_str(self._events[seen])
                    seen += 1
                self._more.clear()
                await self._more.wait()


class Gateway:
    def __init__(self, shards: int, guilds: Callable[[], list[Json]]) -> None:
        self.shards, self._guilds = shards, guilds
        self.url = ""
        self.identified = self.resumed = 0
        self.closes_before_hello = 0.0
        """How many of the next sockets are closed before anything is said."""
        self.refuses_logins_with: int | None = None
        """A close code, or INVALID_SESSION, with which every IDENTIFY is counted and refused."""
        self.ready = asyncio.Event()
        """Set while every shard has a session."""
        self._sessions: dict[int, Session] = {}
        self._shards_in_use = shards

    def shard_of(self, server_id: int | None) -> int:
        return (server_id >> 22) % self._shards_in_use if server_id else 0

    def dispatch(self, server_id: int | None, name: str, data: Json) -> bool:
        """Returns whether there was a session to take it."""
        if session := self._sessions.get(self.shard_of(server_id)):
            session.dispatch(name, data)
        return session is not None

    def end_sessions(self) -> None:
        self._sessions.clear()
        self.ready.clear()

    async def drop(self, *, resumable: bool = True) -> None:
        sockets = [each.socket for each in self._sessions.values() if each.socket is not None]
        if not resumable:
            self.end_sessions()
        await asyncio.gather(*(socket.close(code=_UNKNOWN_ERROR) for socket in sockets))

    async def serve(self, request: web.BaseRequest) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        if self.closes_before_hello:
            self.closes_before_hello -= 1
            await socket.close(code=_UNKNOWN_ERROR)
            return socket
        feeding = None
        with suppress(ConnectionError):
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is not WSMsgType.TEXT:
                    break
                said = frame.json()
                if said["op"] == HEARTBEAT:
                    await socket.send_json({"op": HEARTBEAT_ACK})
                elif said["op"] == IDENTIFY and self.refuses_logins_with:
                    await self._refuse_login(socket, self.refuses_logins_with)
                elif said["op"] == IDENTIFY:
                    feeding = asyncio.create_task(self._identify(said["d"]).feed(socket, 0))
                elif said["op"] == RESUME and (session := self._resume(said["d"])):
                    feeding = asyncio.create_task(session.feed(socket, said["d"]["seq"]))
                elif said["op"] == RESUME:
                    await socket.send_json({"op": INVALID_SESSION, "d": False})
        if feeding:
            feeding.cancel()
        return socket

    async def _refuse_login(self, socket: web.WebSocketResponse, refusal: int) -> None:
        self.identified += 1
        if refusal == INVALID_SESSION:
            await socket.send_json({"op": INVALID_SESSION, "d": False})
        else:
            await socket.close(code=refusal)

    def _identify(self, data: Json) -> Session:
        shard, self._shards_in_use = data.get("shard", (0, 1))
        self.identified += 1
        session = self._sessions[shard] = Session(str(self.identified))
        guilds = [guild for guild in self._guilds() if self.shard_of(int(guild["id"])) == shard]
        ready = {
            "user": payloads.BOT,
            "application": payloads.APPLICATION,
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, self._shards_in_use],
            "guilds": [{"id": guild["id"], "unavailable": True} for guild in guilds],
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            session.dispatch("GUILD_CREATE", guild)
        if len(self._sessions) == self._shards_in_use:
            self.ready.set()
        return session

    def _resume(self, data: Json) -> Session | None:
        session = next((s for s in self._sessions.values() if s.id == data["session_id"]), None)
        if session:
            self.resumed += 1
            session.dispatch("RESUMED", {})
        return session
