"""The running bot's side of `umpire health`."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

from bot.app import Umpire
from bot.cli.health import Health, write_health
from bot.engine.jobs.timekeeper import HEARTBEAT
from bot.errors import log
from bot.store import heartbeat

INTERVAL_SECONDS = 2
PATIENCE_SECONDS = 10
MISSED_BEATS = 3


async def examine(bot: Umpire) -> Health:
    """Check the bot's health. The timekeeper's heartbeat shows that writes succeed."""
    if not bot.reachable:
        return Health.NO_GATEWAY
    try:
        async with asyncio.timeout(PATIENCE_SECONDS), bot.engine.database.read() as db:
            last = await heartbeat.last(db) or 0
    except Exception:  # Each driver fails in its own way.
        return Health.NO_DATABASE
    overdue = last < (bot.engine.clock.now() - MISSED_BEATS * HEARTBEAT).timestamp()
    return Health.NO_DATABASE if overdue else Health.WELL


async def report_health(check: Callable[[], Awaitable[Health]], file: Path) -> None:
    """Rewrite the health file until cancelled. It goes stale if the event loop hangs."""
    # A process that is refused the database is gone by now, and has left its owner's file alone.
    await asyncio.sleep(INTERVAL_SECONDS)
    was_written = True
    try:
        while True:
            health = await check()
            try:
                write_health(file, health)
                was_written = True
            except OSError as error:
                if was_written:
                    log.warning("HEALTH_FILE cannot be written: %s.", error.strerror)
                was_written = False
            await asyncio.sleep(INTERVAL_SECONDS)
    finally:
        with suppress(OSError):
            write_health(file, Health.ABSENT)
