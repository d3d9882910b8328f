"""Each person's DMs. simcord's page shows one channel, the same for every viewer."""

import json
from collections.abc import Mapping
from contextvars import ContextVar
from typing import Any

import simcord
from simcord.preview._pages import _Page

_acting_in: ContextVar[simcord.ChannelHandle] = ContextVar("acting_in")


class WithDMs(simcord.Preview):
    """Asked to view as a DM channel's id, a page moves there as that channel's owner.

    It is simcord's own DM channel, so the bot gets real DM interactions, and simcord checks who
    may read each message and file.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        backend = self.env.backend
        users = (simcord.UserHandle(self.env, backend.get_user(each.id)) for each in self.viewers)
        self._owners = {str(user.dm_channel.id): user for user in users}
        self._dms_read: dict[int, int] = {}
        """The newest DM that each person has been shown."""

    @property
    def channel(self) -> simcord.ChannelHandle:
        """Where the action in hand takes place. simcord reads this in place of the page's own."""
        return _acting_in.get(self._server_channel)

    @channel.setter
    def channel(self, channel: simcord.ChannelHandle) -> None:
        self._server_channel = channel

    def _place_of(self, viewer: object) -> simcord.ChannelHandle:
        return viewer.dm_channel if isinstance(viewer, simcord.UserHandle) else self._server_channel

    def _viewer(self, viewer_id: Any) -> Any:
        return self._owners.get(str(viewer_id)) or super()._viewer(viewer_id)

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        before = _acting_in.set(self._place_of(self._get_page(context_id).viewer))
        try:
            return await super()._action(context_id, body)
        finally:
            _acting_in.reset(before)

    def _prepare_action(self, page: _Page, kind: str, body: Mapping[str, Any]) -> Any:
        plan = super()._prepare_action(page, kind, body)
        if kind == "viewer":
            page.channel_id = self._place_of(self._viewer(body["viewer_id"])).id
        return plan

    def _page_payload(self, page: _Page) -> dict[str, Any]:
        """Add what `page.js` needs for its tabs."""
        payload = super()._page_payload(page)
        if isinstance(page.viewer, simcord.UserHandle):
            shown = [self._dms_read.get(page.viewer.id, 0), *map(int, payload["timeline"])]
            self._dms_read[page.viewer.id] = max(shown)
            payload["channel"]["topic"] = f"Direct messages: only {page.viewer.name} sees these"
            payload["messages"] = self._with_names(payload["messages"])
        payload["places"] = {
            "channel": self._server_channel.name,
            "dms": {
                str(user.id): {"id": channel_id, "unread": self._unread(user)}
                for channel_id, user in self._owners.items()
            },
        }
        return payload

    def _with_names(self, messages: object) -> object:
        """Spell out mentions of the server's channel and people, which simcord leaves as ids."""
        channel, text = self._server_channel, json.dumps(messages)
        for viewer in self.viewers:
            text = text.replace(viewer.mention, f"@{viewer.name}")
        return json.loads(text.replace(channel.mention, f"#{channel.name}"))

    def _unread(self, user: simcord.UserHandle) -> int:
        messages = self.env.backend.messages.get(user.dm_channel.id, {})
        return sum(each > self._dms_read.get(user.id, 0) for each in messages)
