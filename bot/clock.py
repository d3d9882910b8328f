"""The one source of time."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta
from typing import Protocol

from bot.errors import log_unexpected


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> datetime:
        return datetime.now(UTC)

    def call_at(self, when: datetime, callback: Callable[[], object]) -> Alarm:
        delay = max((when - self.now()).total_seconds(), 0)
        return asyncio.get_running_loop().call_later(delay, callback)


class Repeater:
    """Runs some work at once, then at an interval or sooner if asked, never twice at a time."""

    def __init__(
        self, clock: Clock, interval: timedelta, work: Callable[[], Awaitable[None]], doing: str
    ) -> None:
        self._clock, self._interval, self._work, self._doing = clock, interval, work, doing
        self._alarm: tuple[datetime, Alarm] | None = None
        self._round: asyncio.Task[None] | None = None
        self.running = False

    def start(self) -> None:
        self.running = True
        self._ring()

    async def stop(self) -> None:
        self.running = False
        if self._alarm:
            self._alarm[1].cancel()
        if self._round:
            await self._round

    def run_by(self, when: datetime) -> None:
        if not self.running or (self._alarm and self._alarm[0] <= when):
            return
        if self._alarm:
            self._alarm[1].cancel()
        self._alarm = when, self._clock.call_at(when, self._ring)

    def _ring(self) -> None:
        self._alarm = None
        self._round = asyncio.create_task(self._run(after=self._round))

    async def _run(self, after: asyncio.Task[None] | None) -> None:
        if after:
            await after
        self.run_by(self._clock.now() + self._interval)
        try:
            await self._work()
        except Exception as error:
            log_unexpected(error, self._doing)
