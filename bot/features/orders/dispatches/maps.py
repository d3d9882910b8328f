"""Players' sketch maps. They are stored, since Discord's links expire."""

import io
from functools import partial

import discord
from PIL import Image, ImageOps

from bot.engine import GameEdit, GameView
from bot.errors import Refused
from bot.gateway import Call, read_upload
from bot.i18n import _
from bot.message import Picture
from bot.workers import off_the_loop

MAX_UPLOAD = 10 * 2**20
MAX_PIXELS = 64_000_000
LONGEST_SIDE = 1280
# Each side's own allowance, so that a refusal tells nothing of the enemy. Both fit in an export.
ROOM = 3 * 2**20


async def read_map(file: discord.Attachment) -> bytes:
    return await off_the_loop(partial(_reduced, await read_upload(file, MAX_UPLOAD)))


def _reduced(data: bytes) -> bytes:
    """Shrink a picture to a WebP. That also drops its metadata, such as where it was taken."""
    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF", "BMP")) as image:
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            file = io.BytesIO()
            ImageOps.exif_transpose(image).convert("RGBA").save(file, "WEBP", quality=60, exif=b"")
    except Image.DecompressionBombError:
        raise Refused(
            _("A picture can have at most {limit} million pixels.", limit=MAX_PIXELS // 10**6)
        ) from None
    except (OSError, ValueError, SyntaxError):
        raise Refused(_("I cannot read that picture. Use PNG, JPEG or WebP.")) from None
    return file.getvalue()


async def keep(edit: GameEdit, side: int, data: bytes) -> str:
    name = await edit.keep_picture(str(side), data, ROOM)
    if name is None:
        raise Refused(
            _(
                "Your side has used its {limit} MiB for maps. Remove the map to send this order.",
                limit=ROOM // 2**20,
            )
        )
    return name


async def stored_map(call: Call, game: GameView, name: str) -> Picture | None:
    return shown(await call.games.records.picture(game, name)) if name else None


def shown(data: bytes) -> Picture | None:
    return Picture("map.webp", _("The map drawn for this order"), lambda: data) if data else None
