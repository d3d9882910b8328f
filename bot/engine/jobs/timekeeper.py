"""Wakes each game when it is due. The times are in the database, so they survive a restart."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from bot.clock import Repeater
from bot.engine.engine import Engine
from bot.engine.events import TimeGivenBack
from bot.engine.loading import Unreadable
from bot.engine.model import Game
from bot.engine.play import computer, deadlines
from bot.engine.play.action import Action
from bot.engine.play.computer import Mix
from bot.errors import log_unexpected
from bot.store import games, heartbeat
from bot.workers import serving

HEARTBEAT = timedelta(minutes=1)
NOTICEABLE = timedelta(seconds=10)
WORTH_TELLING = timedelta(minutes=5)
"""A shorter outage, such as a restart, moves the deadlines with no message."""


class Timekeeper:
    """Runs only while players can reach the bot, and gives back the time in between."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._rounds = Repeater(engine.clock, HEARTBEAT, self._wake_games, "looking for deadlines")
        self._switching = asyncio.Lock()
        self._owes_downtime = False
        self._thinking: dict[int, asyncio.Task[None]] = {}
        engine.after_commit.append(self._notice)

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
                    async with self._engine.database.write() as tx:
                        await heartbeat.beat(tx, self._engine.clock.now().timestamp())

    def _notice(self, action: Action) -> None:
        if when := action.game.wake_at:
            self._rounds.run_by(when)

    async def _give_back_downtime(self) -> None:
        """Move deadlines on by the outage. It commits with the heartbeat, so it happens once."""
        engine, now = self._engine, self._engine.clock.now()
        async with engine.database.write() as tx:
            lost = timedelta(
                seconds=now.timestamp() - (await heartbeat.last(tx) or now.timestamp())
            )
            await heartbeat.beat(tx, now.timestamp())
            actions = []
            for game_id in await games.due(tx, float("inf")) if lost > NOTICEABLE else ():
                try:
                    actions.append(await engine.locked(tx, game_id))
                except Unreadable:
                    continue
                if deadlines.give_back(actions[-1], lost) and lost >= WORTH_TELLING:
                    actions[-1].tell(TimeGivenBack(lost))
                await actions[-1].save()
        for action in actions:
            engine.committed(action)

    async def _wake_games(self) -> None:
        if self._owes_downtime:
            await self._give_back_downtime()
            self._owes_downtime = False
        now = self._engine.clock.now().timestamp()
        async with self._engine.database.write() as tx:
            await heartbeat.beat(tx, now)
            due, following = await games.due(tx, now), await games.next_wake(tx, after=now)
        if following:
            self._rounds.run_by(datetime.fromtimestamp(following, UTC))
        for game_id in due:
            if game_id not in self._thinking:
                with _contained(game_id):
                    await self._wake(await self._engine.read(game_id))

    async def _wake(self, game: Game) -> None:
        if game.owed_by_computer():  # Which may think for seconds, while others fall due.
            self._thinking[game.id] = asyncio.create_task(self._think(game))
        else:
            await self._act(game.id, {})

    async def _think(self, game: Game) -> None:
        with _contained(game.id), serving(game.server_id):
            await self._act(game.id, await computer.think(game))
        del self._thinking[game.id]

    async def _act(self, game_id: int, thoughts: dict[str, Mix]) -> None:
        async with self._engine.act(game_id) as action:
            await computer.answer(action, thoughts)
            await deadlines.wake(action)


@contextmanager
def _contained(game_id: int) -> Iterator[None]:
    """Log an error and go on, so that one broken game does not hold up the others."""
    try:
        yield
    except Unreadable:  # Which has been logged.
        pass
    except Exception as error:
        log_unexpected(error, f"keeping the deadlines of game {game_id}")
