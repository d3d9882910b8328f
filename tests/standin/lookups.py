"""The stand-in, with what a client that has no gateway must ask for."""

import json
import re
from dataclasses import dataclass, field

from aiohttp import web
from discord import ChannelType

from tests.standin import payloads
from tests.standin.faults import Fault
from tests.standin.messages import Channel
from tests.standin.payloads import Json
from tests.standin.rest import UNKNOWN_CHANNEL
from tests.standin.server import StandIn


@dataclass(eq=False)
class WordedFault(Fault):
    """A refusal with Discord's own words, which may name the fields at fault."""

    message: str = "Refused"
    errors: Json = field(default_factory=dict)


class StandInWithLookups(StandIn):
    def __init__(self) -> None:
        super().__init__()
        self.application: Json = dict(payloads.APPLICATION)
        self.member: Json = payloads.member(payloads.BOT)
        self.roles: list[Json] = []
        """Besides @everyone."""
        self.channel_fields: dict[int, Json] = {}
        """By channel id, fields that replace or add to a plain text channel's."""
        self.refusals: list[WordedFault] = []
        self.requests: list[str] = []

    def add_thread(self, parent: Channel, *, locked: bool = False) -> Channel:
        assert parent.server_id
        thread = self.add_channel(parent.server_id)
        self.channel_fields[thread.id] = {
            "type": ChannelType.public_thread.value,
            "name": "Trafalgar",
            "parent_id": str(parent.id),
            "owner_id": "1",
            "message_count": 0,
            "member_count": 1,
            "thread_metadata": {
                "archived": False,
                "locked": locked,
                "auto_archive_duration": 60,
                "archive_timestamp": payloads.TIMESTAMP,
            },
        }
        return thread

    async def _serve(self, request: web.BaseRequest) -> web.StreamResponse:
        line = f"{request.method} {request.path.removeprefix('/api')}"
        self.requests.append(line)
        if fault := next((each for each in self.refusals if each.strikes(line)), None):
            await request.read()
            error = {"code": fault.code, "message": fault.message, "errors": fault.errors}
            return _response(error, fault.status)
        answer = self._look_up(line)
        return await super()._serve(request) if answer is None else answer

    def _look_up(self, line: str) -> web.Response | None:
        if line == "GET /oauth2/applications/@me":
            return _response(self.application)
        if line == "GET /users/@me/guilds":
            return _response([{"id": str(each), "name": "Club"} for each in self.state.servers])
        if re.fullmatch(r"GET /guilds/\d+/members/\d+", line):
            return _response(self.member)
        if found := re.fullmatch(r"GET /guilds/(\d+)", line):
            server = payloads.guild(int(found[1]), [])
            return _response(server | {"members": [], "roles": server["roles"] + self.roles})
        if found := re.fullmatch(r"GET /channels/(\d+)", line):
            if not (channel := self.state.channels.get(int(found[1]))):
                return _response({"code": UNKNOWN_CHANNEL, "message": "Unknown Channel"}, 404)
            server = {"guild_id": str(channel.server_id)} if channel.server_id else {}
            return _response(channel.payload() | server | self.channel_fields.get(channel.id, {}))
        return None


def _response(body: object, status: int = 200) -> web.Response:
    # discord.py accepts no charset after the type.
    return web.Response(
        body=json.dumps(body).encode(), status=status, content_type="application/json"
    )
