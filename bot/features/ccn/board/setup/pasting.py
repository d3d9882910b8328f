"""The form in which a scenario is pasted, corrected or uploaded."""

from collections.abc import Mapping
from functools import partial

from bot.errors import Refused
from bot.features.ccn.board.setup import boxes
from bot.features.ccn.board.setup.draft import Challenge
from bot.features.ccn.board.setup.links import EDIT, PASTE
from bot.features.ccn.board.setup.reading import MAX_UPLOAD, show_file, show_text
from bot.gateway import Call, read_upload, route, uploaded
from bot.i18n import _
from bot.message import Field, Form, Note
from bot.screens import keeping_text, refilled


def _form(token: str, filled: Mapping[str, str]) -> Form:
    first, second = boxes.BOXES

    def box(name: str, label: str, about: str, hint: str = "") -> Field:
        value, size = filled.get(name, ""), boxes.BOX_SIZE
        return Field(name, label, hint, value=value, required=False, max_length=size, about=about)

    return Form(
        _("A scenario of your own"),
        (
            box(
                first,
                _("Its text"),
                _("Download one of ours to see how it is written."),
                _("title: The Old Mill"),
            ),
            box(second, _("The rest of it"), _("Only if the first box is too small.")),
            Field("file", _("Or a file, in place of the text"), upload=True, required=False),
        ),
        pasted.id(token),
    )


@PASTE.route
async def paste(call: Call, token: str, kept: str = "") -> Form:
    return await refilled(call, _form(token, {}), kept)


@EDIT.route
async def edit(call: Call, token: str) -> Form:
    offer = await call.games.drafts.load(token, Challenge)
    return _form(token, boxes.split(offer.text) or {})


@route("board-pasted")
async def pasted(call: Call, token: str) -> Note:
    """Read the form into a new draft, so that an older panel still begins what it shows."""
    async with keeping_text(call, partial(PASTE.id, token)) as typed:
        # His text is not lost just because the panel has expired meanwhile.
        offer = await call.games.drafts.find(token, Challenge) or Challenge.first()
        fresh = await call.games.drafts.save(offer)
        if file := uploaded(call, "file"):
            return await show_file(call, fresh, await read_upload(file, MAX_UPLOAD))
        if text := boxes.joined(typed):
            return await show_text(call, fresh, text)
        raise Refused(_("Paste a scenario's text, or choose its file."))
