"""Shrinks an uploaded picture, within a bound on memory. It imports little, as a worker runs it."""

import io

from PIL import Image, ImageOps, JpegImagePlugin

from bot.errors import Refused
from bot.i18n import _
from bot.limits import PICTURE_SIZE

LONGEST_SIDE = 1280
_LOW_QUALITY = 35
_MILLION = 10**6
# The most pixels, in millions. Decoding that many takes at most 130 MB.
_JPEG, _WEBP, _OTHER = 64, 8, 15
_PROGRESSIVE_SAMPLES = 64
"""A progressive JPEG is held whole. A pixel has 1.5 samples in most, and 3 in the finest."""


def shrunk(data: bytes) -> bytes:
    """Shrink a picture to a WebP. That also drops its metadata, such as where it was taken."""
    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF", "BMP")) as image:
            if image.width * image.height > (limit := _most_pixels(image)) * _MILLION:
                raise _too_large(limit)
            # A JPEG can be decoded at a half, a quarter or an eighth of its size.
            scale = max(max(image.size) // LONGEST_SIDE, 1)
            image.draft(None, (max(image.width // scale, 1), max(image.height // scale, 1)))
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            return _within_size(ImageOps.exif_transpose(image).convert("RGBA"))
    except Image.DecompressionBombError:
        raise _too_large(_JPEG) from None
    except (OSError, ValueError, SyntaxError):
        if data[8:12] == b"WEBP":  # A vast one does not open at all under a worker's cap.
            raise Refused(
                _(
                    "I cannot read that picture. Use PNG, JPEG, or a WebP of at most {limit} "
                    "million pixels.",
                    limit=_WEBP,
                )
            ) from None
        raise Refused(_("I cannot read that picture. Use PNG, JPEG or WebP.")) from None


def _within_size(image: Image.Image) -> bytes:
    """A WebP of at most `PICTURE_SIZE`. A busy picture gives up some quality, and then pixels."""
    data = _webp(image, 60)
    if len(data) > PICTURE_SIZE:
        data = _webp(image, _LOW_QUALITY)
    while len(data) > PICTURE_SIZE:
        side = int(max(image.size) * 0.97 * (PICTURE_SIZE / len(data)) ** 0.5)
        image.thumbnail((side, side))
        data = _webp(image, _LOW_QUALITY)
    return data


def _webp(image: Image.Image, quality: int) -> bytes:
    file = io.BytesIO()
    image.save(file, "WEBP", quality=quality, exif=b"")
    return file.getvalue()


def _most_pixels(image: Image.Image) -> int:
    if not isinstance(image, JpegImagePlugin.JpegImageFile):
        return _WEBP if image.format == "WEBP" else _OTHER
    if not image.info.get("progressive"):
        return _JPEG
    samples = [across * down for _id, across, down, _table in image.layer]
    return _PROGRESSIVE_SAMPLES * max(samples, default=1) // max(sum(samples), 1)


def _too_large(limit: int) -> Refused:
    if limit == _JPEG:
        return Refused(_("A picture can have at most {limit} million pixels.", limit=limit))
    return Refused(
        _(
            "A picture of that kind can have at most {limit} million pixels. An ordinary JPEG can "
            "have {most} million.",
            limit=limit,
            most=_JPEG,
        )
    )
