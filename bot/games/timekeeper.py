"""Wakes each game when it is due. The times are in the database, so they survive a restart."""

import asyncio
from datetime import UTC, datetime, timedelta

from bot.clock import Alarm
from bot.errors import log_unexpected
from bot.games import deadlines
from bot.games.action import Action
from bot.games.club import Club
from bot.store import games

HEARTBEAT = timedelta(minutes=1)


class Timekeeper:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._alarm: tuple[datetime, Alarm] | None = None
        self._round: asyncio.Task[None] | None = None
        self._stopped = True
        club.after_commit.append(self._notice)

    async def start(self) -> None:
        self._stopped = False
        await self._wake_games()

    async def stop(self) -> None:
        self._stopped = True
        if self._alarm:
            self._alarm[1].cancel()
        if self._round:
            await self._round

    def _notice(self, action: Action) -> None:
        if when := action.game.wake_at:
            self._ring_by(when)

    def _ring_by(self, when: datetime) -> None:
        if self._stopped or (self._alarm and self._alarm[0] <= when):
            return
        if self._alarm:
            self._alarm[1].cancel()
        self._alarm = when, self._club.clock.call_at(when, self._ring)

    def _ring(self) -> None:
        self._alarm = None
        self._round = asyncio.create_task(self._wake_games(after=self._round))

    async def _wake_games(self, after: asyncio.Task[None] | None = None) -> None:
        if after:
            await after
        now = self._club.clock.now()
        self._ring_by(now + HEARTBEAT)
        try:
            async with self._club.database.read() as db:
                due = await games.due(db, now.timestamp())
                following = await games.next_wake(db, after=now.timestamp())
        except Exception as error:
            log_unexpected(error, "looking for deadlines")
            return
        if following:
            self._ring_by(datetime.fromtimestamp(following, UTC))
        for game_id in due:
            await self._wake(game_id)

    async def _wake(self, game_id: int) -> None:
        try:
            async with self._club.act(game_id) as action:
                await deadlines.wake(action)
        except Exception as error:  # One broken game must not hold up the others.
            log_unexpected(error, f"keeping the deadlines of game {game_id}")
