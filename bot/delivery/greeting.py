"""Saying hello to a server that has added the bot."""

from contextlib import suppress

import aiohttp
import discord

from bot.delivery.poster import Poster
from bot.gateway.layout import pages_of
from bot.gateway.permissions import lacking
from bot.i18n import _, speaking
from bot.message import Note, small
from bot.screens.links import play_button


async def greet(poster: Poster, guild: discord.Guild) -> None:
    """Post the greeting in the server's language, in its system channel or else its first.

    It is a courtesy, so it is dropped if it cannot be posted.
    """
    for channel in filter(None, (guild.system_channel, *guild.text_channels)):
        if not lacking(channel.permissions_for(guild.me), in_thread=False):
            with speaking(guild.preferred_locale.value):
                [page] = await pages_of(_greeting())
            with suppress(discord.DiscordException, aiohttp.ClientError, OSError):
                await poster.post(channel.id, page, f"hi{guild.id}")
            return


def _greeting() -> Note:
    return Note(
        _("## Hello, I am Umpire"),
        _(
            "I umpire Napoleonic wargames: I keep your secrets, roll the dice and apply the "
            "rules. Press **Play** to fight a first battle against the computer, or to challenge "
            "a friend."
        ),
        play_button(),
        small(_("`/play` does the same in any channel, and `/help` explains the rest.")),
    )
