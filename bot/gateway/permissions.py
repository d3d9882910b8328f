"""The least that the bot must be allowed to do."""

from typing import Any

import discord

from bot.i18n import N_, _
from bot.message import listed

_NEEDED = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
    "attach_files": N_("Attach Files"),
}


def invite_link(application_id: int) -> str:
    # With the history, a message sent just before a crash can be found, and is not sent again.
    asked = discord.Permissions(read_message_history=True, **dict.fromkeys(_NEEDED, True))
    return discord.utils.oauth_url(application_id, permissions=asked)


def obstacle(interaction: discord.Interaction[Any]) -> str | None:
    """What keeps the bot from posting where this interaction was made, and the cure."""
    if interaction.guild is None:
        return None
    granted = interaction.app_permissions
    thread = interaction.channel if isinstance(interaction.channel, discord.Thread) else None
    if missing := lacking(granted, thread is not None):
        return _(
            "I need these permissions in this channel: {names}. Ask someone who manages "
            "the server to grant them, or use another channel.",
            names=listed(missing),
        )
    if thread is None or granted.manage_threads:
        return None
    if thread.locked:
        return _("This thread is locked, so I cannot post in it. Unlock it, or use another.")
    # Discord tells a bot of a private thread only if the bot is in it.
    if thread.is_private() and interaction.guild.get_thread(thread.id) is None:
        return _(
            "I am not in this private thread, so I cannot post in it. Mention me ({bot}) in a "
            "message here, and try again.",
            bot=interaction.guild.me.mention,
        )
    return None


def lacking(granted: discord.Permissions, in_thread: bool) -> list[str]:
    needless = "send_messages" if in_thread else "send_messages_in_threads"
    return [
        _(name) for flag, name in _NEEDED.items() if flag != needless and not getattr(granted, flag)
    ]
