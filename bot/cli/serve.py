"""`umpire run`."""

import asyncio
import gc
import os
import sys
from pathlib import Path

import aiohttp
import discord

from bot.app import Umpire
from bot.cli.pulse import report_health
from bot.errors import CannotStart, log
from bot.gateway.permissions import invite_link
from bot.settings import Settings
from bot.signals import until_stopped
from bot.store.database import Database


async def serve(settings: Settings) -> None:
    token = settings.discord_token.get_secret_value().strip()
    if not token:
        raise CannotStart(
            "DISCORD_TOKEN is not set: put the bot's token in .env or the environment."
        )
    os.umask(0o077)  # The database holds every secret.
    database = Database(settings.database_url)
    bot = Umpire(
        database,
        backups_kept=settings.backups_kept,
        rate_limit=settings.rate_limit,
        send_rate=settings.send_rate,
    )
    _tune_the_interpreter()
    async with bot:
        await until_stopped(asyncio.create_task(_run(bot, token, settings.health_file)))
    log.info("Stopped.")


def _tune_the_interpreter() -> None:
    # Or a burst of clicks spends its time searching the imported modules for garbage.
    gc.freeze()
    gc.set_threshold(20_000)
    # While a thread works out odds, a click waits this long after each read or write.
    sys.setswitchinterval(0.001)


async def _run(bot: Umpire, token: str, health_file: Path) -> None:
    opened = asyncio.Event()
    reporting = asyncio.create_task(report_health(bot, health_file, opened))
    try:
        await bot.engine.database.open()  # Before Discord, which rations logins.
        opened.set()
        await _while_owner(bot.engine.database, asyncio.create_task(_connect(bot, token)))
    finally:
        reporting.cancel()
        await asyncio.wait([reporting])


async def _while_owner(database: Database, work: asyncio.Task[None]) -> None:
    tasks = [work, asyncio.create_task(database.lost.wait())]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        if not work.done():
            raise CannotStart("The connection to the database was lost, and with it the lock.")
        work.result()
    finally:
        for task in tasks:
            task.cancel()


async def _connect(bot: Umpire, token: str) -> None:
    try:
        await bot.login(token)
    except (discord.LoginFailure, ValueError):
        raise CannotStart(
            "Discord rejected DISCORD_TOKEN: reset the token on the developer portal's Bot page."
        ) from None
    except (aiohttp.ClientError, OSError, discord.DiscordServerError) as error:
        raise CannotStart(f"Discord cannot be reached ({type(error).__name__}).") from None
    assert bot.application_id
    print(f"Invite the bot to a server: {invite_link(bot.application_id)}")
    await bot.connect()
