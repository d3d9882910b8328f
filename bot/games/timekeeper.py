"""Wakes each game when it is due. The times are in the database, so they survive a restart."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from bot.clock import Repeater
from bot.errors import log_unexpected
from bot.games import computer, deadlines
from bot.games.action import Action
from bot.games.club import Club
from bot.games.computer import Mix
from bot.games.game import Game
from bot.store import games, heartbeat

HEARTBEAT = timedelta(minutes=1)
NOTICEABLE = timedelta(seconds=10)


class Timekeeper:
    """Runs only while players can reach the bot, and gives back the time in between."""

    def __init__(self, club: Club) -> None:
        self._club = club
        self._rounds = Repeater(club.clock, HEARTBEAT, self._wake_games, "looking for deadlines")
        self._switching = asyncio.Lock()
        self._owes_downtime = False
        self._thinking: dict[int, asyncio.Task[None]] = {}
        club.after_commit.append(self._notice)

    async def start(self) -> None:
        async with self._switching:
            if not self._rounds.running:
                self._owes_downtime = True  # Left to the rounds, which try again if it fails.
                self._rounds.start()

    async def stop(self) -> None:
        async with self._switching:
            if self._rounds.running:
                await self._rounds.stop()
                await asyncio.gather(*self._thinking.values())
                if not self._owes_downtime:
                    async with self._club.database.write() as tx:
                        await heartbeat.beat(tx, self._club.clock.now().timestamp())

    def _notice(self, action: Action) -> None:
        if when := action.game.wake_at:
            self._rounds.run_by(when)

    async def _give_back_downtime(self) -> None:
        """In one transaction with the heartbeat, so that a crash cannot give it twice."""
        club, now = self._club, self._club.clock.now()
        async with club.database.write() as tx:
            lost = timedelta(
                seconds=now.timestamp() - (await heartbeat.last(tx) or now.timestamp())
            )
            await heartbeat.beat(tx, now.timestamp())
            actions = []
            for game_id in await games.due(tx, float("inf")) if lost > NOTICEABLE else ():
                try:
                    actions.append(await club.locked(tx, game_id))
                except ValueError as error:
                    log_unexpected(error, f"reading game {game_id}")
                    continue
                deadlines.give_back(actions[-1], lost)
                await actions[-1].save()
        for action in actions:
            club.committed(action)

    async def _wake_games(self) -> None:
        if self._owes_downtime:
            await self._give_back_downtime()
            self._owes_downtime = False
        now = self._club.clock.now().timestamp()
        async with self._club.database.write() as tx:
            await heartbeat.beat(tx, now)
            due, following = await games.due(tx, now), await games.next_wake(tx, after=now)
        if following:
            self._rounds.run_by(datetime.fromtimestamp(following, UTC))
        for game_id in due:
            if game_id not in self._thinking:
                with _contained(game_id):
                    await self._wake(await self._club.read(game_id))

    async def _wake(self, game: Game) -> None:
        if game.owed_by_computer():  # Which may think for seconds, while others fall due.
            self._thinking[game.id] = asyncio.create_task(self._think(game))
        else:
            await self._act(game.id, {})

    async def _think(self, game: Game) -> None:
        with _contained(game.id):
            await self._act(game.id, await computer.think(game))
        del self._thinking[game.id]

    async def _act(self, game_id: int, thoughts: dict[str, Mix]) -> None:
        async with self._club.act(game_id) as action:
            await computer.answer(action, thoughts)
            await deadlines.wake(action)


@contextmanager
def _contained(game_id: int) -> Iterator[None]:
    """One broken game must not hold up the others."""
    try:
        yield
    except Exception as error:
        log_unexpected(error, f"keeping the deadlines of game {game_id}")
