"""`umpire sandbox`."""

import asyncio
import webbrowser
from contextlib import AbstractAsyncContextManager, AsyncExitStack

import simcord

from bot.errors import CannotStart
from bot.i18n import ENGLISH, LANGUAGES
from bot.sandbox.simulator import Server, scratch_server
from bot.signals import until_stopped

_WELCOME = """\
Open {url}
Choose who you are under "Viewing as": Uma manages the server, and the others play.
Type /help in the message box. The page shows no DMs, so use "Open my prompt".
Ctrl+C stops the sandbox, and forgets its games."""


def page_for(server: Server, port: int = 0) -> AbstractAsyncContextManager[simcord.Preview]:
    viewers = [player.member for player in server.players]
    return server.env.preview(server.channel, viewers=viewers, layout="channel", port=port)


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
