"""`umpire run`: keeps a bot running, and starts another whenever an outage ends one."""

import asyncio
import gc
import os
import sys
import time
from contextlib import AsyncExitStack
from typing import Any

import aiohttp
import discord

from bot.cli.connection import HostedUmpire
from bot.cli.health import Health
from bot.cli.pulse import examine, report_health
from bot.errors import CannotStart, log, log_unexpected, trace
from bot.settings import Settings
from bot.signals import until_stopped
from bot.store.database import Database, DatabaseDown

RETRY_SECONDS = (1, 2, 5, 15, 30, 60, 120, 300)
RECOVERED_SECONDS = 600
"""After a run this long, the next outage begins again with the shortest pause."""

_DATABASE_LOST = "The connection to the database was lost, and with it the lock."


async def serve(settings: Settings) -> None:
    token = settings.discord_token.get_secret_value().strip()
    if not token:
        raise CannotStart(
            "DISCORD_TOKEN is not set: put the bot's token in .env or the environment."
        )
    os.umask(0o077)  # The database holds every secret.
    _tune_the_interpreter()
    service = _Service(settings, token)
    reporting = asyncio.create_task(report_health(service.health, settings.health_file))
    try:
        await until_stopped(asyncio.create_task(service.keep_running()))
    finally:
        await _cancel(reporting)
        await service.close_bot()
    log.info("Stopped.")


def _tune_the_interpreter() -> None:
    # Or a burst of clicks spends its time searching the imported modules for garbage.
    gc.freeze()
    gc.set_threshold(20_000)
    # While a thread works out odds, a click waits this long after each read or write.
    sys.setswitchinterval(0.001)


class _Service:
    def __init__(self, settings: Settings, token: str) -> None:
        self._settings, self._token = settings, token
        self._state: HostedUmpire | Health = Health.STANDING_BY
        """The bot that owns the database, or why there is none."""
        self._to_close = AsyncExitStack()
        self._closing: asyncio.Task[None] | None = None

    async def health(self) -> Health:
        return self._state if isinstance(self._state, Health) else await examine(self._state)

    async def keep_running(self) -> None:
        """Run until cancelled, or until a setting proves wrong. Then call `close_bot`."""
        pauses = iter(RETRY_SECONDS)
        while True:
            began = time.monotonic()
            self._state, reason = await self._run_until_outage()
            if time.monotonic() - began > RECOVERED_SECONDS:
                pauses = iter(RETRY_SECONDS)
            pause = next(pauses, RETRY_SECONDS[-1])
            log.warning("%s Trying again in %d s.", reason, pause)
            await self.close_bot()
            await asyncio.sleep(pause)

    async def close_bot(self) -> None:
        """Let work in hand finish, even if the host asks to stop meanwhile."""
        if self._closing is None or self._closing.done():
            self._closing = asyncio.create_task(self._to_close.aclose())
        await asyncio.shield(self._closing)

    async def _run_until_outage(self) -> tuple[Health, str]:
        self._state, settings = Health.STANDING_BY, self._settings
        database = Database(settings.database_url)
        bot = HostedUmpire(
            database,
            backups_kept=settings.backups_kept,
            rate_limit=settings.rate_limit,
            send_rate=settings.send_rate,
        )
        await self._to_close.enter_async_context(bot)
        try:
            await database.open()  # Before Discord, which rations logins.
        except DatabaseDown as error:
            return Health.NO_DATABASE, str(error)
        self._state = bot
        connected = asyncio.create_task(bot.stay_connected(self._token))
        lost = asyncio.create_task(database.lost.wait())
        self._to_close.push_async_callback(_cancel, connected)
        self._to_close.push_async_callback(_cancel, lost)
        endings: list[asyncio.Future[Any]] = [connected, lost, bot.gave_up]
        await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        if lost.done():
            return Health.NO_DATABASE, _DATABASE_LOST
        if bot.gave_up.done():
            return Health.NO_GATEWAY, bot.gave_up.result()
        return Health.NO_GATEWAY, _explain(connected.exception())


def _explain(error: BaseException | None) -> str:
    """Say what ended the connection, or raise it if trying again cannot help."""
    match error:
        case CannotStart():
            raise error
        case None:
            return "Discord's gateway closed the connection."
        case aiohttp.ClientConnectorCertificateError():
            return (
                "Discord's certificate cannot be checked. On macOS, run "
                "Install Certificates.command in Python's folder under Applications."
            )
        case discord.DiscordException() | aiohttp.ClientError() | OSError():
            causes = trace(error, where=False).replace("\n", "; ")
            return f"Discord cannot be reached ({causes})."
        case _:
            # Such as discord.py's own signal to reconnect, if a socket closes before HELLO.
            reference = log_unexpected(error, "connecting to Discord")
            return f"The connection to Discord ended (error {reference})."


async def _cancel(task: asyncio.Task[object]) -> None:
    while task.cancel():  # Before Python 3.12, wait_for can swallow a cancellation.
        await asyncio.wait([task], timeout=0.5)
