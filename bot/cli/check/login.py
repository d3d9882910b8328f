"""Logging in as the bot, without starting it."""

import discord

from bot.app import Umpire
from bot.cli.check.findings import Finding, failed, ok
from bot.gateway.translator import Translator
from bot.store.database import Database

_CURE = "Reset the token on the developer portal's Bot page, and put it in .env as DISCORD_TOKEN."


class IdleUmpire(Umpire):
    """Has the bot's own commands and client settings, but opens no database and does no work."""

    def __init__(self) -> None:
        super().__init__(Database("sqlite:///never-opened.db"))

    async def setup_hook(self) -> None:
        await self.tree.set_translator(Translator())

    async def stop_work(self) -> None:
        """Do nothing: none was started."""


async def check_token(bot: IdleUmpire, token: str) -> Finding:
    if not token:
        return failed("DISCORD_TOKEN is not set.", _CURE)
    if not (token.isascii() and token.isprintable()) or " " in token:
        return failed("DISCORD_TOKEN has a space or another character that no token has.", _CURE)
    try:
        await bot.login(token)
    except discord.LoginFailure:
        return failed("Discord rejected DISCORD_TOKEN.", _CURE)
    return ok(f"Logged in as {bot.user}.")
