"""`umpire run`."""

import asyncio
import logging
import os

import aiohttp
import discord

from bot.app import Umpire
from bot.errors import CannotStart, log
from bot.settings import Settings
from bot.signals import until_stopped
from bot.store.database import Database
from bot.ui.permissions import invite_link


async def serve(settings: Settings) -> None:
    token = settings.discord_token.get_secret_value().strip()
    if not token:
        raise CannotStart(
            "DISCORD_TOKEN is not set: put the bot's token in .env or the environment."
        )
    _start_logging(settings.log_level)
    os.umask(0o077)  # The database holds every secret.
    database = Database(settings.database_url)
    async with Umpire(database, backups_kept=settings.backups_kept) as bot:
        await database.open()  # Before Discord, which rations logins.
        await until_stopped(asyncio.create_task(_connect(bot, token)))
    log.info("Stopped.")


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


def _start_logging(level: str) -> None:
    # Libraries stay at WARNING: below it they log whole payloads, and so players' secrets.
    logging.basicConfig(
        level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s"
    )
    log.setLevel(level)
