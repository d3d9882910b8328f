"""The command tree in each user's Discord language."""

from collections.abc import Iterator
from typing import Any

from discord import Locale, app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.i18n import NC_, translated

Node = app_commands.Command[Any, ..., Any] | app_commands.Group


def _command_name(node: Node) -> str:
    """Mark a name for translation within its group: `umpire` is a verb in only one."""
    return NC_(f"command in /{node.parent.qualified_name}" if node.parent else "command", node.name)


def _option_name(option: app_commands.Parameter) -> str:
    return NC_("option", option.display_name)


def messages(node: Node) -> Iterator[str]:
    """All that the translator will be asked for, of this command or group."""
    yield from (_command_name(node), node.description)
    if isinstance(node, app_commands.Group):
        for command in node.commands:
            yield from messages(command)
        return
    for option in node.parameters:
        yield from (_option_name(option), option.description)
        yield from (choice.name for choice in option.choices)


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: Locale,
        context: app_commands.TranslationContext[Any, Any],
    ) -> str | None:
        match context.location:
            case Location.command_name | Location.group_name:
                message = _command_name(context.data)
            case Location.parameter_name:
                message = _option_name(context.data)
            case Location.choice_name:
                message = context.data.name
            case _:
                message = string.message
        text = translated(message, locale.value)
        return None if text == message else text
