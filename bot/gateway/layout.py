"""Turning notes and forms into Discord's components, within its limits."""

import io
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Any

import discord
from discord import ui

from bot.message import (
    Attachment,
    Button,
    Field,
    Form,
    Gallery,
    MemberMenu,
    Menu,
    Note,
    Offer,
    Picture,
    Reckoned,
    Tone,
    shorten,
)
from bot.message.fitting import BUTTONS_IN_ROW, on_one_page, paginate
from bot.message.note import Block
from bot.workers import PICTURES, in_a_thread

PADDING = "~"
"""Means nothing in an id, nor does what follows it."""
ACCENT = discord.Colour(0x3B6EA5)


_STYLES = {
    Tone.PLAIN: discord.ButtonStyle.secondary,
    Tone.MAIN: discord.ButtonStyle.primary,
    Tone.CHOSEN: discord.ButtonStyle.success,
    Tone.DANGER: discord.ButtonStyle.danger,
}


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes
    description: str | None = None


@dataclass
class Page:
    """One Discord message."""

    view: ui.LayoutView
    mentions: discord.AllowedMentions
    uploads: list[Upload] = field(default_factory=list)

    @property
    def files(self) -> list[discord.File]:
        """Fresh ones each time, since a request uses them up."""
        return [
            discord.File(io.BytesIO(each.data), each.name, description=each.description)
            for each in self.uploads
        ]

    @property
    def size(self) -> int:
        return sum(len(each.data) for each in self.uploads)


async def pages_of(note: Note, *, just_one: bool = False) -> list[Page]:
    """As many messages as the note takes, or `just_one` for a post that is edited in place."""
    pinged = [discord.Object(user_id) for user_id in sorted(note.pings)[:100]]
    mentions = discord.AllowedMentions(everyone=False, roles=False, users=pinged)
    worked = [
        await in_a_thread(each.work) if isinstance(each, Reckoned) else each for each in note.blocks
    ]
    blocks = Note(*worked).blocks
    pages = [on_one_page(blocks)] if just_one else paginate(blocks)
    return [await _page(each, mentions) for each in pages]


def modal_of(form: Form, opening: int) -> ui.Modal:
    """Each `opening` gets an id of its own, or a phone would show what the form last held."""
    modal = ui.Modal(title=shorten(form.title, 45), custom_id=f"{form.id}{PADDING}{opening:x}")
    for each in form.fields:
        label, about = shorten(each.label, 45), shorten(each.about, 100) or None
        modal.add_item(ui.Label(text=label, description=about, component=_input(each)))
    modal.stop()  # The router takes the submission, so that it outlives a restart.
    return modal


def without_buttons(message: discord.Message) -> ui.LayoutView:
    """The layout of a message that has been posted, less its rows of buttons."""
    view = ui.LayoutView.from_message(message, timeout=None)
    for item in list(view.walk_children()):
        if isinstance(item, ui.ActionRow) and isinstance(item.parent, ui.Container):
            item.parent.remove_item(item)
    view.stop()
    return view


def mentioned_in(view: ui.LayoutView) -> set[int]:
    texts = (item.content for item in view.walk_children() if isinstance(item, ui.TextDisplay))
    return {int(user_id) for text in texts for user_id in re.findall(r"<@(\d+)>", text)}


async def _page(blocks: list[Block], mentions: discord.AllowedMentions) -> Page:
    page = Page(ui.LayoutView(timeout=None), mentions)
    items: list[ui.Item[Any]] = []
    for block in blocks:
        if not isinstance(block, Button):
            items.append(await _item(block, page.uploads))
            continue
        row = items[-1] if items else None
        if not (isinstance(row, ui.ActionRow) and _has_room(row)):
            items.append(row := ui.ActionRow())
        row.add_item(_button(block))
    page.view.add_item(ui.Container(*items, accent_colour=ACCENT))
    _tell_twins_apart(page.view)
    page.view.stop()  # discord.py would otherwise keep every view in memory.
    return page


def _tell_twins_apart(view: ui.LayoutView) -> None:
    """Pad repeated ids, which Discord refuses. Two buttons may well lead to one page."""
    seen: set[str | None] = set()
    for item in view.walk_children():
        if isinstance(item, ui.Button | ui.Select):
            while item.custom_id in seen:
                item.custom_id = f"{item.custom_id}{PADDING}"
            seen.add(item.custom_id)


def _has_room(row: ui.ActionRow[Any]) -> bool:
    return isinstance(row.children[0], ui.Button) and len(row.children) < BUTTONS_IN_ROW


async def _item(block: Block, uploads: list[Upload]) -> ui.Item[Any]:
    match block:
        case str():
            return ui.TextDisplay(block)
        case Offer():
            return ui.Section(block.text, accessory=_button(block.button))
        case Menu():
            hint = block.hint or next((b for a, b in block.options if a in block.chosen), "")
            return ui.ActionRow(
                ui.Select(
                    custom_id=block.id,
                    options=_options(block.options, block.chosen),
                    placeholder=shorten(hint, 100) or None,
                    min_values=0 if block.several else 1,
                    max_values=min(len(block.options), block.most) if block.several else 1,
                    required=not block.several,  # Discord refuses it beside a minimum of 0.
                )
            )
        case MemberMenu():
            return ui.ActionRow(ui.UserSelect(custom_id=block.id, placeholder=block.hint))
        case Picture():
            data = await in_a_thread(block.draw, PICTURES)
            return ui.MediaGallery(_attached(block.name, data, block.alt_text, uploads))
        case Gallery():
            return ui.MediaGallery(
                *(
                    _attached("picture.webp", data, block.alt_text, uploads)
                    for data in block.pictures
                )
            )
        case Attachment():
            uploads.append(Upload(block.name, block.data))
            return ui.File(f"attachment://{block.name}")
        case _:
            return ui.Separator()


def _attached(
    name: str, data: bytes, alt_text: str, uploads: list[Upload]
) -> discord.MediaGalleryItem:
    """Add a picture to a message's uploads, and return the item that shows it."""
    uploads.append(added := Upload(f"{len(uploads) + 1}-{name}", data, shorten(alt_text, 1024)))
    return discord.MediaGalleryItem(f"attachment://{added.name}", description=added.description)


def _button(button: Button) -> ui.Button[Any]:
    return ui.Button(
        label=shorten(button.label, 80), custom_id=button.id, style=_STYLES[button.tone]
    )


def _options(
    options: Iterable[tuple[str, str]], chosen: Collection[str]
) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(label=shorten(label, 100), value=value, default=value in chosen)
        for value, label in options
    ]


def _input(each: Field) -> ui.Item[Any]:
    hint = shorten(each.hint, 100) or None
    if each.upload:
        return ui.FileUpload(
            custom_id=each.name,
            required=each.required,
            min_values=int(each.required),
            max_values=each.most_files,
        )
    if each.options:
        options = _options(each.options, each.value.split(",") if each.several else [each.value])
        most = len(options) if each.several else 1
        return ui.Select(
            custom_id=each.name,
            options=options,
            placeholder=hint,
            min_values=int(each.required),
            max_values=most,
            required=each.required,
        )
    return ui.TextInput(
        custom_id=each.name,
        placeholder=hint,
        default=each.value or None,
        required=each.required,
        max_length=each.max_length,
        style=discord.TextStyle.paragraph if each.max_length > 200 else discord.TextStyle.short,
    )
