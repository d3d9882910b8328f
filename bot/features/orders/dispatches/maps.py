"""Players' sketch maps. They are stored, since Discord's links expire."""

from functools import partial

import discord

from bot.engine import GameEdit, GameView
from bot.features.orders.dispatches.shrinking import shrunk
from bot.gateway import Call, read_upload
from bot.i18n import _
from bot.message import Picture
from bot.workers import off_the_loop

MAX_UPLOAD = 10 * 2**20


async def read_map(file: discord.Attachment) -> bytes:
    return await off_the_loop(partial(shrunk, await read_upload(file, MAX_UPLOAD)), features=False)


async def keep(edit: GameEdit, side: int, data: bytes) -> str:
    return await edit.keep_picture(str(side), data)


async def stored_map(call: Call, game: GameView, name: str) -> Picture | None:
    return shown(await call.games.records.picture(game, name)) if name else None


def shown(data: bytes) -> Picture | None:
    return Picture("map.webp", _("The map drawn for this order"), lambda: data) if data else None
