"""Writing a web page as one file, with its style and its pictures inside it."""

from base64 import b64encode
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from importlib.resources import files
from typing import NamedTuple

from markupsafe import Markup

from bot.i18n import _, current_locale, ngettext
from bot.message.files import FILE_ROOM, attachment
from bot.message.note import Attachment, Gallery, KeptPictures, Note, Offer, Picture
from bot.message.text import small
from bot.message.web.markdown import blocks, inline
from bot.message.web.page import Card, WebPage
from bot.message.web.pictures import fitted

_HEAD = Markup("""<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; \
style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{style}</style>
""")
_TAG_ROOM = 100
"""What a picture's tag adds to the line that stands for it when it is left out."""


@dataclass(frozen=True)
class WebFile:
    file: Attachment
    shrunk: int
    left_out: int
    """How many pictures were made smaller, and how many dropped, for the file to be sent."""

    @property
    def note(self) -> Note:
        """The file, how to open it, and what was done to make it fit."""
        return Note(
            _("The file tells the battle turn by turn. Download it, and open it in a browser."),
            small(_("Its pictures are made smaller, to fit Discord's limit."))
            if self.shrunk
            else None,
            ngettext(
                "There was no room for its last picture.",
                "There was no room for its last {n} pictures.",
                self.left_out,
            )
            if self.left_out
            else None,
            self.file,
        )


class _Shown(NamedTuple):
    data: bytes
    alt_text: str


def web_file(name: str, page: WebPage, kept: Mapping[str, bytes], room: int = FILE_ROOM) -> WebFile:
    """Write a page in at most `room` bytes. `kept` are its game's stored pictures, by name.

    It is long work. Buttons and menus are left out. If the text alone is too long, it is gzipped.
    """
    pieces = list(_page(page, kept))
    pictures = [each.data for each in pieces if isinstance(each, _Shown)]
    text = sum(
        len(_picture(b"", each.alt_text).encode()) + _TAG_ROOM
        if isinstance(each, _Shown)
        else len(each.encode())
        for each in pieces
    )
    smaller = fitted(pictures, (room - text) * 3 // 4)  # Base 64 takes four bytes for three.
    in_turn = iter(smaller)
    html = (_picture(next(in_turn), p.alt_text) if isinstance(p, _Shown) else p for p in pieces)
    shrunk = sum(0 < len(new) < len(old) for new, old in zip(smaller, pictures, strict=True))
    return WebFile(attachment(name, html), shrunk, smaller.count(b""))


def _page(page: WebPage, kept: Mapping[str, bytes]) -> Iterator[Markup | _Shown]:
    style = Markup(files(__package__).joinpath("style.css").read_text("utf-8"))
    yield _HEAD.format(language=current_locale(), title=inline(page.title).striptags(), style=style)
    yield Markup('<header id="top"><h1>{}</h1>').format(inline(page.title))
    yield from _note(page.lead, kept)
    yield Markup("<nav>")
    for number, section in enumerate(page.sections):
        yield Markup('<a href="#s{}">{}</a>').format(number, inline(section.title))
    yield Markup("</nav></header>\n<main>")
    for number, section in enumerate(page.sections):
        heading = Markup('<section id="s{}"><h2>{}<a href="#top" aria-label="{}">↑</a></h2>')
        yield heading.format(number, inline(section.title), _("Back"))
        for part in section.parts:
            yield from _card(part, kept) if isinstance(part, Card) else _note(part, kept)
        yield Markup("</section>\n")
    yield Markup("</main></html>\n")


def _card(card: Card, kept: Mapping[str, bytes]) -> Iterator[Markup | _Shown]:
    opening = Markup('<details class="card side{}"{}><summary>{}</summary>')
    yield opening.format(card.side, "" if card.folded else " open", inline(card.title))
    yield from _note(card.note, kept)
    yield Markup("</details>\n")


def _note(note: Note, kept: Mapping[str, bytes]) -> Iterator[Markup | _Shown]:
    for block in note.blocks:
        match block:
            case str() if not block.startswith("<@"):  # A line of mentions is only for Discord.
                yield from blocks(block)
            case Offer():
                yield from blocks(block.text)
            case Picture():
                yield _Shown(block.draw(), block.alt_text)
            case Gallery():
                yield from (_Shown(data, block.alt_text) for data in block.pictures)
            case KeptPictures():
                yield from (_Shown(kept[n], block.alt_text) for n in block.names if n in kept)


def _picture(data: bytes, alt_text: str) -> Markup:
    if not data:
        missing = _("Left out for want of room: {picture}", picture=alt_text)
        return Markup('<p class="small">{}</p>').format(missing)
    kind = "png" if data.startswith(b"\x89PNG") else "webp"
    tag = Markup('<img alt="{}" src="data:image/{};base64,{}">')
    return tag.format(alt_text, kind, b64encode(data).decode())
