"""`umpire sandbox`."""

import asyncio
import webbrowser
from contextlib import AsyncExitStack

import simcord

from bot.errors import CannotStart
from bot.i18n import LANGUAGES
from bot.sandbox.page import page_for
from bot.sandbox.simulator import scratch_server
from bot.signals import until_stopped

_WELCOME = """\
Open {url}
Press the button under the bot's greeting to begin a game.
"Viewing as" changes who you are: Uma manages the server, and seven others play.
The DMs tab shows that person's direct messages, where secret questions arrive.
Ctrl+C stops the sandbox, and forgets its games."""


async def serve_sandbox(port: int, language: str, *, open_browser: bool) -> None:
    if language not in LANGUAGES:
        raise CannotStart(f"The language must be one of: {', '.join(LANGUAGES)}.")
    async with scratch_server(language) as server, AsyncExitStack() as stack:
        try:
            page = await stack.enter_async_context(page_for(server, port, language))
        except (OSError, simcord.SetupError) as error:
            raise CannotStart(f"The sandbox cannot start: {error}") from None
        print(_WELCOME.format(url=page.url))
        if open_browser:
            await asyncio.to_thread(webbrowser.open, page.url)
        await until_stopped(asyncio.create_task(page.wait_closed()))
