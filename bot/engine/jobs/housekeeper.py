"""Daily backups, and forgetting old drafts and the servers that the bot has left."""

import asyncio
from collections.abc import Collection
from datetime import timedelta

from bot.clock import Repeater
from bot.engine.engine import Engine
from bot.store import drafts, servers
from bot.store.upkeep.backup import back_up_daily, expire_copies

KEPT_AFTER_REMOVAL = timedelta(days=30)
DRAFTS_KEPT = timedelta(days=1)
GAME_DRAFTS_KEPT = timedelta(days=30)
"""A question can stay open for weeks, and its form should still hold what was typed."""


class Housekeeper:
    def __init__(self, engine: Engine, backups_kept: int) -> None:
        self._engine, self._backups_kept = engine, backups_kept
        self._rounds = Repeater(engine.clock, timedelta(hours=1), self._tidy, "housekeeping")

    async def note_servers(self, present: Collection[int]) -> None:
        """Record which servers the bot is in. Tidying begins only once that is known."""
        async with self._engine.database.write() as tx:
            await servers.note_presence(tx, present, self._engine.clock.now().timestamp())
        if not self._rounds.running:
            self._rounds.start()

    async def meet(self, server_id: int) -> bool:
        """Record a server, and return whether it is a new one."""
        async with self._engine.database.write() as tx:
            return await servers.ensure(tx, server_id, is_dm=False)

    async def stop(self) -> None:
        await self._rounds.stop()

    async def _tidy(self) -> None:
        database, now = self._engine.database, self._engine.clock.now()
        async with database.write() as tx:
            await servers.purge(tx, (now - KEPT_AFTER_REMOVAL).timestamp())
            await drafts.purge(
                tx, (now - DRAFTS_KEPT).timestamp(), (now - GAME_DRAFTS_KEPT).timestamp()
            )
        if database.path:
            expire_copies(database.path, now)
        if self._backups_kept and database.path:
            await asyncio.to_thread(back_up_daily, database.path, now.date(), self._backups_kept)
