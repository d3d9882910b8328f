"""The one source of time."""

import asyncio
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Protocol


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> datetime:
        return datetime.now(UTC)

    def call_at(self, when: datetime, callback: Callable[[], object]) -> Alarm:
        delay = max((when - self.now()).total_seconds(), 0)
        return asyncio.get_running_loop().call_later(delay, callback)
