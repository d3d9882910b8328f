"""Whether the bot may play in a channel."""

import discord

from bot.cli.check.findings import Finding, failed, ok
from bot.gateway.permissions import lacking


async def check_permissions(bot: discord.Client, channel_id: int) -> Finding:
    assert bot.user
    channel = await bot.fetch_channel(channel_id)
    if isinstance(channel, discord.abc.PrivateChannel) or not isinstance(
        channel, discord.abc.Messageable
    ):
        return failed(
            "That is a category, a forum or a DM, where no game is played.",
            "Name a server's text channel, or a thread or post in one.",
        )
    # With no gateway nothing is cached, so the roles and the overrides are fetched.
    server = await bot.fetch_guild(channel.guild.id, with_counts=False)
    me = await server.fetch_member(bot.user.id)
    if me.is_timed_out():
        return failed("The bot is timed out in this server.", "Have a moderator remove that.")
    thread = channel if isinstance(channel, discord.Thread) else None
    governing = await server.fetch_channel(thread.parent_id if thread else channel.id)
    assert isinstance(governing, discord.abc.GuildChannel)
    # A text channel's own method drops Attach Files with Send Messages, which no thread needs.
    granted = discord.abc.GuildChannel.permissions_for(governing, me)
    if missing := lacking(granted, in_thread=thread is not None):
        return failed(
            f"The bot lacks {', '.join(missing)} in #{governing.name}.",
            "Allow that for its role, under Edit Channel, Permissions.",
        )
    if thread and thread.locked and not granted.manage_threads:
        return failed(f"The thread {thread.name} is locked.", "Unlock it, or use another.")
    return ok(f"The bot has all that it needs in #{channel.name}, in {server.name}.")
