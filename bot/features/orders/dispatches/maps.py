"""Reading an uploaded picture, and showing an order's map."""

from functools import partial

import discord

from bot.features.orders.dispatches.shrinking import shrunk
from bot.gateway import read_upload
from bot.i18n import _
from bot.message import Gallery, KeptPictures
from bot.workers import off_the_loop
from rules.orders.model.orders import Order

MAX_UPLOAD = 10 * 2**20


async def read_picture(file: discord.Attachment) -> bytes:
    return await off_the_loop(partial(shrunk, await read_upload(file, MAX_UPLOAD)), features=False)


def map_of(game_id: int, order: Order) -> KeptPictures | None:
    alt_text = _("The map drawn for this order")
    return KeptPictures(game_id, (order.picture,), alt_text) if order.picture else None


def shown(data: bytes) -> Gallery | None:
    """The map of an order that is still a draft."""
    return Gallery((data,), _("The map drawn for this order")) if data else None
