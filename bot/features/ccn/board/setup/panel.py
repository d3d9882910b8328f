"""The start panel: a preview of the scenario, with the choice of side and opponent."""

import re
import unicodedata
from dataclasses import replace

from bot.decoding import encode
from bot.engine import Member, Saved
from bot.errors import Refused
from bot.features.ccn.board import scenarios
from bot.features.ccn.board.colours import coloured
from bot.features.ccn.board.picture import board_picture
from bot.features.ccn.board.setup import boxes
from bot.features.ccn.board.setup.briefing import briefing
from bot.features.ccn.board.setup.draft import Challenge
from bot.features.ccn.board.setup.founding import Opponent, Pairing, Unnamed, begin_game
from bot.features.ccn.board.setup.links import ASK_DELETE, EDIT, PANEL, PASTE, SAVE, START
from bot.features.ccn.board.setup.opponents import opponent_menu
from bot.features.ccn.board.setup.reading import show_file, show_text
from bot.features.ccn.board.setup.scenario_menu import PAGE, SAVED, scenario_menu
from bot.features.ccn.kinds import check_opponent
from bot.gateway import Call, chosen, route
from bot.i18n import _
from bot.message import Attachment, Button, Note, Tone, plain
from bot.screens import next_step
from rules.ccn.board.computer.level import Level


async def preview(call: Call, opponent: Opponent, data: bytes | None = None) -> Note:
    """A new panel, with the scenario in this file or else the first of ours."""
    if call.in_dm:
        raise Refused(_("A game is played in a server's channel. Use `/board start` there."))
    check_opponent(opponent if isinstance(opponent, Member) else None, call.caller)
    offer = Challenge.first().against(opponent)
    token = await call.games.drafts.save(offer)
    return await _page(call, offer, token) if data is None else await show_file(call, token, data)


@START.route
async def start(call: Call) -> Note:
    return await preview(call, Level.EASY)


@PANEL.route
async def panel(call: Call, token: str) -> Note:
    return await _page(call, await call.games.drafts.load(token, Challenge), token)


async def _page(call: Call, offer: Challenge, token: str, menu_page: int | None = None) -> Note:
    scenario, opponent = offer.scenario, offer.pairing.opponent
    library = await call.games.library.listed()
    saved = next((each for each in library if each.key == offer.saved_as), None)
    return Note(
        f"### {plain(scenario.title)}",
        board_picture(scenario.field, offer.side),
        _who_plays(offer.pairing),
        briefing(scenario),
        scenario_menu(pick.id(token), offer, library, menu_page),
        Button(_("Paste a scenario"), PASTE.id(token, "")),
        _text_buttons(call, offer, token, saved) if offer.text else None,
        opponent_menu(opponent, token),
        Button(_("Begin"), begin.id(token), Tone.MAIN),
        None
        if opponent is Unnamed.ONESELF
        else Button(_("Take the other side"), swap.id(token, 1 - offer.side)),
    )


def _who_plays(pairing: Pairing) -> str:
    scenario, opponent = pairing.scenario, pairing.opponent
    if opponent is Unnamed.ONESELF:
        return _("You play both sides, unless you choose an opponent below.")
    if isinstance(opponent, Member):
        who = plain(opponent.name)
    elif opponent is Unnamed.ANYONE:
        who = _("whoever takes the challenge")
    else:
        who = _("the computer general")
    side = coloured(scenario.field, pairing.side, plain(scenario.names[pairing.side]))
    return _("You play **{side}**, against {who}.", side=side, who=who)


def _text_buttons(call: Call, offer: Challenge, token: str, saved: Saved | None) -> Note:
    """What can be done with the scenario's text."""
    return Note(
        Button(_("Download"), download.id(token)),
        Button(_("Edit"), EDIT.id(token)) if offer.source and boxes.split(offer.source) else None,
        Button(_("Save"), SAVE.id(token)) if offer.source and not saved else None,
        Button(_("Delete"), ASK_DELETE.id(token, saved.key))
        if saved and call.games.library.may_change(saved)
        else None,
    )


async def _changed(call: Call, offer: Challenge, token: str) -> Note:
    return await _page(call, offer, await call.games.drafts.save(offer, token))


@route("board-scenario")
async def pick(call: Call, token: str) -> Note:
    offer, value = await call.games.drafts.load(token, Challenge), chosen(call)[0]
    if value.startswith(PAGE):
        return await _page(call, offer, token, int(value.removeprefix(PAGE)))
    if value.startswith(SAVED):
        saved, text = await call.games.library.read(value.removeprefix(SAVED))
        return await show_text(call, token, text, saved_as=saved.key)
    return await _changed(call, offer.playing(scenarios.shipped()[value], key=value), token)


@route("board-side")
async def swap(call: Call, token: str, side: int) -> Note:
    offer = await call.games.drafts.load(token, Challenge)
    return await _changed(call, replace(offer, side=side), token)


@route("board-source")
async def download(call: Call, token: str) -> Note:
    offer = await call.games.drafts.load(token, Challenge)
    data = scenarios.source(offer.key) if offer.key else encode(offer.source)
    file = Attachment(f"{offer.key or _file_stem(offer.scenario.title)}.txt", data)
    return Note(await _page(call, offer, token), file if offer.text else None)


def _file_stem(title: str) -> str:
    """A title in the plain letters to which Discord keeps the name of a file that it shows."""
    letters = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", letters.lower())) or "scenario"


@route("board-begin")
async def begin(call: Call, token: str) -> Note:
    offer = await call.games.drafts.load(token, Challenge)
    return next_step(await begin_game(call, offer.pairing, token))
