"""Saving a scenario in the server's library, replacing it and deleting it."""

from dataclasses import replace

from bot.engine import Saved, TitleTaken
from bot.errors import Refused
from bot.features.ccn.board.setup.draft import Challenge
from bot.features.ccn.board.setup.links import ASK_DELETE, PANEL, SAVE
from bot.gateway import Call, route
from bot.i18n import _
from bot.message import Note, plain
from bot.screens import confirmation


async def _own(call: Call, token: str) -> Challenge:
    """The draft, which a tap on an older copy of the panel may have left with nothing to save."""
    offer = await call.games.drafts.load(token, Challenge)
    if not offer.source:
        raise Refused(_("Paste a scenario's text, or choose its file."))
    return offer


@SAVE.route
async def save(call: Call, token: str) -> Note:
    offer, library = await _own(call, token), call.games.library
    try:
        saved = await library.save(offer.scenario.title, offer.source)
    except TitleTaken as taken:
        if not library.may_change(taken.holder):
            raise
        return confirmation(
            _(
                "The library has **{title}** already, saved by {who}. Replace it with this one? "
                "Games under way do not change.",
                title=plain(taken.holder.title),
                who=_saver(taken.holder),
            ),
            label=_("Replace"),
            id=overwrite.id(token, taken.holder.key),
            back=PANEL.id(token),
        )
    return await _show_saved(call, token, offer, saved)


@route("board-replace")
async def overwrite(call: Call, token: str, key: str) -> Note:
    offer = await _own(call, token)
    saved = await call.games.library.replace(key, offer.scenario.title, offer.source)
    return await _show_saved(call, token, offer, saved)


async def _show_saved(call: Call, token: str, offer: Challenge, saved: Saved) -> Note:
    await call.games.drafts.save(replace(offer, saved_as=saved.key), token)
    done = _("✅ Saved. Everyone on this server can now choose it.")
    return Note(await PANEL.show(call, token), done)


@ASK_DELETE.route
async def ask_delete(call: Call, token: str, key: str) -> Note:
    saved, _text = await call.games.library.read(key)
    return confirmation(
        _(
            "Delete **{title}**, saved by {who}, from this server's library? "
            "Games under way go on.",
            title=plain(saved.title),
            who=_saver(saved),
        ),
        label=_("Delete"),
        id=delete.id(token, key),
        back=PANEL.id(token),
    )


@route("board-delete")
async def delete(call: Call, token: str, key: str) -> Note:
    await call.games.drafts.load(token, Challenge)  # An expired panel must change nothing.
    await call.games.library.delete(key)
    done = _("✅ Deleted. Only this panel still has it.")
    return Note(await PANEL.show(call, token), done)


def _saver(saved: Saved) -> str:
    return plain(saved.saver_name) or _("a former player")
