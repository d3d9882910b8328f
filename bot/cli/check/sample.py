"""A message with every kind of component, picture and file that the games use."""

import gzip
import io
from functools import partial

from PIL import Image

from bot.message import (
    Attachment,
    Button,
    Divider,
    Gallery,
    MemberMenu,
    Menu,
    Note,
    Offer,
    Picture,
    Tone,
    small,
)
from bot.message.canvas import Canvas

_OPTIONS = (("line", "Line"), ("column", "Column"), ("square", "Square"))


def sample(heading: str, user_id: int) -> Note:
    """Its ids name no route, so a press that reaches a running bot changes nothing."""
    return Note(
        f"## {heading}",
        small(f"<@{user_id}> will delete this in a moment."),
        Offer("A line with a button", Button("Beside", "check-beside")),
        Divider(),
        *(Button(tone.name.title(), f"check-{tone.name}", tone) for tone in Tone),
        Menu("check-one", _OPTIONS, chosen=("line",)),
        Menu("check-several", _OPTIONS, hint="Pick several", several=True),
        MemberMenu("check-member", "Pick a member"),
        Picture("board.png", "A PNG, as boards and charts are", partial(_png, heading)),
        Gallery((_webp(heading), _webp("Beside it")), "WebP, as players' maps and photos are"),
        Attachment("scenario.txt", b"A scenario\n"),
        Attachment("debrief.html", b"<!doctype html><title>A debrief</title>"),
        Attachment("report.md", b"# A report\n"),
        Attachment("army.csv", "Unit,Strength\r\nGuard,4\r\n".encode("utf-8-sig")),
        Attachment("game.json", b"{}"),
        Attachment("long-game.json.gz", gzip.compress(b"{}")),
        pings=(user_id,),
    )


def _png(text: str) -> bytes:
    canvas = Canvas(700, 120)
    canvas.text((350, 60), text, 40, anchor="mm")
    return canvas.png()


def _webp(text: str) -> bytes:
    file = io.BytesIO()
    Image.open(io.BytesIO(_png(text))).convert("RGBA").save(file, "WEBP")
    return file.getvalue()
