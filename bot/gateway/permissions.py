"""The least that the bot must be allowed to do."""

from typing import Any

import discord

from bot.i18n import N_, _

_NEEDED = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
    "attach_files": N_("Attach Files"),
}


def invite_link(application_id: int) -> str:
    needed = discord.Permissions(**dict.fromkeys(_NEEDED, True))
    return discord.utils.oauth_url(application_id, permissions=needed)


def missing_permissions(interaction: discord.Interaction[Any]) -> list[str]:
    if interaction.guild_id is None:
        return []
    return lacking(interaction.app_permissions, isinstance(interaction.channel, discord.Thread))


def lacking(granted: discord.Permissions, in_thread: bool) -> list[str]:
    needless = "send_messages" if in_thread else "send_messages_in_threads"
    return [
        _(name) for flag, name in _NEEDED.items() if flag != needless and not getattr(granted, flag)
    ]
