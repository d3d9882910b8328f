"""Reading a file that someone has uploaded."""

import discord

from bot.errors import Refused
from bot.i18n import _


async def read_upload(file: discord.Attachment, limit: int) -> bytes:
    if file.size > limit:
        raise Refused(_("The file is over the limit of {limit} MiB.", limit=limit // 2**20))
    return await file.read()
