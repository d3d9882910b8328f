"""Keeping the page up to date. simcord's stands still until its viewer acts, and never scrolls."""

from datetime import datetime, timedelta
from typing import Any

import simcord
from simcord.preview._pages import _Page

_REDRAWN_AFTER = timedelta(minutes=1)
"""So that "in 5 minutes" counts down."""


class Following(simcord.Preview):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._shown: dict[str, dict[int, object]] = {}
        """By page: the messages as they were last published."""

    def _messages(self, page: _Page) -> dict[int, object]:
        messages = self.env.backend.messages.get(page.channel_id, {}).values()
        return {each.id: each.components for each in messages if each.visible_to(page.viewer.id)}

    def _publish(self, page: _Page, **reason: Any) -> None:
        """Make any new message the page's target, which the browser scrolls to."""
        messages = self._messages(page)
        newest = max(messages, default=0)
        if newest > max(self._shown.get(page.id, ()), default=0):
            page.target_id, page.window_end_id = newest, None
        self._shown[page.id] = messages
        self._advance_presentation_time()
        super()._publish(page, **reason)

    def _page_payload(self, page: _Page) -> dict[str, Any]:
        """Answer the browser, which asks twice a second."""
        if self._active_action is None and self._is_behind(page):
            self._publish(page, reason="refresh")
        payload = super()._page_payload(page)
        for message in payload["messages"].values():
            if "<t:" in str(message["components"]):  # The browser redraws only what has changed.
                message["drawn_at"] = payload["profile"]["presentationTime"]
        return payload

    def _is_behind(self, page: _Page) -> bool:
        drawn_at = datetime.fromisoformat(page.snapshot["profile"]["presentationTime"])
        is_old = self.env.now() - drawn_at >= _REDRAWN_AFTER
        return is_old or self._messages(page) != self._shown[page.id]
