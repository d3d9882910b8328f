"""Slash commands that are written as routes are: they take a `Call`, and return the reply."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

from discord import app_commands

from bot.gateway.call import Call, Interaction
from bot.message import Note

SlashCommand = app_commands.Command[Any, ..., None]
SlashHandler = Callable[..., Awaitable[Note | str]]


def slash(name: str, description: str, /, **options: str) -> Callable[[SlashHandler], SlashCommand]:
    """Make a command of a handler. Its parameters after the call are the options described."""

    def make(handler: SlashHandler) -> SlashCommand:
        @wraps(handler)
        async def callback(interaction: Interaction, **given: Any) -> None:
            call = Call(interaction)
            await call.reply(await handler(call, **given))

        described = app_commands.describe(**options)(callback)
        return app_commands.command(name=name, description=description)(described)

    return make


def group(
    name: str, description: str, *commands: SlashCommand, in_dms: bool = False
) -> app_commands.Group:
    made = app_commands.Group(name=name, description=description, guild_only=not in_dms)
    for command in commands:
        made.add_command(command)
    return made
