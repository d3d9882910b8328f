"""Files that the bot takes in and hands out."""

import gzip

import discord

from bot.errors import Refused
from bot.i18n import _
from bot.message.note import Attachment

_ROOM = 9 * 2**20  # Every server takes 10 MiB.


def attachment(name: str, text: str) -> Attachment:
    data = text.encode()
    return (
        Attachment(name, data)
        if len(data) <= _ROOM
        else Attachment(f"{name}.gz", gzip.compress(data))
    )


async def read_upload(file: discord.Attachment, limit: int) -> bytes:
    if file.size > limit:
        raise Refused(_("The file is over the limit of {limit} MiB.", limit=limit // 2**20))
    return await file.read()
