"""Telling Discord the slash commands. Buttons and older commands work whether or not it hears."""

import asyncio

import aiohttp
import discord

from bot.errors import log, log_unexpected
from bot.gateway.tree import Tree

RETRY_SECONDS = (5, 30, 120, 600)
PATIENCE_SECONDS = 30
"""Discord rations new commands by the day, and discord.py would wait for as long as that takes."""


class CommandSync:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._tried = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    async def start(self) -> None:
        """Wait for the first attempt only. Any others are made in the background."""
        self._task = asyncio.create_task(self._keep_trying())
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._tried.wait()
        except TimeoutError:
            log.warning("Discord is slow to take the slash commands. Going on meanwhile.")

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def _keep_trying(self) -> None:
        pauses = iter(RETRY_SECONDS)
        while await self._attempt_met_outage():
            pause = next(pauses, RETRY_SECONDS[-1])
            log.warning("The slash commands will be sent again in %d s.", pause)
            await asyncio.sleep(pause)

    async def _attempt_met_outage(self) -> bool:
        try:
            await self._tree.sync()
        except (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError) as error:
            # In full, unlike other errors: it can quote only our own commands.
            log.error(
                "The slash commands were not updated. Buttons and older commands still work.\n"
                "%s: %s",
                type(error).__name__,
                error,
                exc_info=error,
            )
            if isinstance(error, discord.HTTPException):
                return error.status >= 500 or error.status == 429
            return True
        except Exception as error:
            log_unexpected(error, "updating the slash commands")
        finally:
            self._tried.set()
        return False
