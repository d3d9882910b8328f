"""`umpire sandbox`."""

import asyncio
import itertools
import webbrowser
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, AsyncExitStack, asynccontextmanager
from typing import Any
from unittest import mock

import simcord
from simcord import components

from bot.errors import CannotStart
from bot.i18n import ENGLISH, LANGUAGES
from bot.sandbox.simulator import Server, scratch_server
from bot.signals import until_stopped

_WELCOME = """\
Open {url}
Choose who you are under "Viewing as": Uma manages the server, and the others play.
Type /help in the message box. The page shows no DMs, so use "Open my prompt".
Ctrl+C stops the sandbox, and forgets its games."""


@asynccontextmanager
async def page_for(server: Server, port: int = 0) -> AsyncIterator[simcord.Preview]:
    viewers = [player.member for player in server.players]
    with fresh_menus():
        async with server.env.preview(
            server.channel, viewers=viewers, layout="channel", port=port
        ) as page:
            yield page


def fresh_menus() -> AbstractContextManager[object]:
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


async def serve_sandbox(port: int, language: str, *, open_browser: bool) -> None:
    if language not in LANGUAGES:
        raise CannotStart(f"The language must be one of: {', '.join(LANGUAGES)}.")
    async with scratch_server() as server, AsyncExitStack() as stack:
        if language != ENGLISH:
            stack.enter_context(server.speaking(language))
        try:
            page = await stack.enter_async_context(page_for(server, port))
        except (OSError, simcord.SetupError) as error:
            raise CannotStart(f"The sandbox cannot start: {error}") from None
        print(_WELCOME.format(url=page.url))
        if open_browser:
            await asyncio.to_thread(webbrowser.open, page.url)
        await until_stopped(asyncio.create_task(page.wait_closed()))
