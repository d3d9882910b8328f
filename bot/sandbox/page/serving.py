"""Putting the page together, and serving it."""

import asyncio
import itertools
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, ExitStack, asynccontextmanager
from pathlib import Path
from typing import Any
from unittest import mock

import simcord
from aiohttp import web
from simcord import components
from simcord.preview._server import PreviewServer

from bot.i18n import ENGLISH
from bot.sandbox.page.command_names import commands_in
from bot.sandbox.page.dms import WithDMs
from bot.sandbox.page.following import Following
from bot.sandbox.simulator import Server, catch_up

_ADDED_TO = {"/app.js": "page.js", "/preview.css": "page.css"}
_TICK_SECONDS = 1
_PATIENCE_SECONDS = 90
"""How long the page waits for the bot. On a busy machine a worker can take long to start."""


class _Files(PreviewServer):
    """Serves our script and styles at the end of simcord's, whose page has no place for others."""

    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        if ours := _ADDED_TO.get(request.path):
            response.text = f"{response.text}\n{Path(__file__).with_name(ours).read_text('utf-8')}"
        return response


class _SandboxPage(WithDMs, Following):
    def __init__(self, server: Server, port: int, language: str) -> None:
        super().__init__(
            server.env,
            server.channel,
            tuple(player.member for player in server.players),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-GB" if language == ENGLISH else language,
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._server = _Files(self, port)


@asynccontextmanager
async def page_for(
    server: Server, port: int = 0, language: str = ENGLISH
) -> AsyncIterator[simcord.Preview]:
    """Serve the page on this machine alone, for eight people who speak this language."""
    server.env.settle_timeout = _PATIENCE_SECONDS
    server.add_guests()
    await _invite_the_bot(server)
    with ExitStack() as stack:
        stack.enter_context(_fresh_menus())
        if language != ENGLISH:
            stack.enter_context(server.speaking(language))
            stack.enter_context(commands_in(language, server.env))
        stack.callback(asyncio.create_task(_run_the_clock(server.env)).cancel)
        async with _SandboxPage(server, port, language) as page:
            yield page


async def _invite_the_bot(server: Server) -> None:
    """Have it greet the server. simcord announces a new one as if it were back from an outage."""
    env = server.env
    await env.settle()
    with env._bot_scope():
        env.bot.dispatch("guild_join", env.bot.get_guild(server.guild.id))
    await env.settle()


async def _run_the_clock(env: simcord.Env) -> None:
    """simcord's clock, which dates the messages, stands still unless it is moved."""
    while True:
        if env._operation_task is None:  # Or on a slow machine a tap would expire unanswered.
            catch_up(env)
        await asyncio.sleep(_TICK_SECONDS)


def _fresh_menus() -> AbstractContextManager[object]:
    """Number every menu anew.

    simcord numbers a message's parts from 1, and its page remembers a choice by that number. A
    menu that took another's place would show the old choice, which could then not be made again.
    """
    assign, numbers = components._assign_ids, itertools.count(1000)

    def anew(parts: list[dict[str, Any]], taken: set[int]) -> None:
        for part in components.walk_components(parts):
            if "options" in part and not part.get("id"):
                part["id"] = next(numbers)
        assign(parts, taken)

    return mock.patch.object(components, "_assign_ids", anew)
