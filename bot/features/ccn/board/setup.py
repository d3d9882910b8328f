"""Choosing a scenario, with a preview, and beginning the game."""

from dataclasses import replace
from functools import partial

from bot.engine import Member, NewGame, NewSide
from bot.features.ccn.board import scenarios
from bot.features.ccn.board.colours import coloured
from bot.features.ccn.board.picture import board_picture
from bot.features.ccn.board.words import terms_text
from bot.features.ccn.kinds import BOARD, SIDES, check_opponent
from bot.gateway import Call, chosen, route
from bot.i18n import _
from bot.message import Attachment, Button, Menu, Note, Tone, abridged, plain
from bot.screens import next_step
from bot.workers import off_the_loop
from rules.ccn.board.play.turn import Deal
from rules.ccn.board.scenario import Scenario
from rules.ccn.combat.questions import OnBattleBack, OnFlags, StandingOrders
from rules.value import Value

_SOLO = StandingOrders(flags=OnFlags.IGNORE, battle_back=OnBattleBack.ALWAYS)


class Challenge(Value, stored_as="ccn.Challenge"):
    """The draft of a game: the scenario, side and opponent chosen so far."""

    scenario: Scenario
    side: int
    opponent: Member | None
    key: str = ""
    """Which shipped scenario this is. Empty for an uploaded one."""


async def preview(call: Call, opponent: Member | None, data: bytes | None) -> Note:
    check_opponent(opponent, call.caller)
    if data is None:
        key, scenario = next(iter(scenarios.shipped().items()))
        return await _page(call, Challenge(scenario, scenario.first, opponent, key))
    reading = await off_the_loop(partial(scenarios.read_scenario, data))
    if reading.scenario:
        page = await _page(call, Challenge(reading.scenario, reading.scenario.first, opponent))
    else:
        page = _problems_page(reading.problems)
    return Note(_encoding_note(reading.guessed_encoding), page)


def _encoding_note(guessed_encoding: str | None) -> str:
    """Advice about a scenario file that is not Unicode. Empty for any other."""
    if guessed_encoding is None:
        return ""
    return _(
        "The file was read as {encoding}. If accents look wrong, save it as UTF-8.",
        encoding=guessed_encoding,
    )


def _problems_page(problems: tuple[scenarios.Problem, ...]) -> Note:
    lines = [
        _("Line {line}: {text}", line=each.line, text=each.text) if each.line else each.text
        for each in problems
    ]
    return abridged([f"⚠️ {plain(line)}" for line in lines], 3000, "problems.txt", "\n".join(lines))


async def _page(call: Call, offer: Challenge, token: str = "") -> Note:
    token, scenario = await call.games.drafts.save(offer, token), offer.scenario
    return Note(
        f"### {plain(scenario.title)}",
        board_picture(scenario.field, offer.side),
        _(
            "You play **{side}**, against {who}.",
            side=coloured(scenario.field, offer.side, plain(scenario.names[offer.side])),
            who=plain(offer.opponent.name),
        )
        if offer.opponent
        else _("You play both sides. To play someone, name an `opponent`."),
        terms_text(scenario),
        Menu(
            pick.id(token),
            tuple((key, each.title) for key, each in scenarios.shipped().items()),
            (offer.key,),
            "" if offer.key else _("Another scenario"),
        ),
        Button(_("Begin"), begin.id(token), Tone.MAIN),
        Button(_("Take the other side"), swap.id(token, 1 - offer.side))
        if offer.opponent
        else None,
        Button(_("Download"), download.id(token)) if offer.key else None,
    )


@route("board-scenario")
async def pick(call: Call, token: str) -> Note:
    offer, key = await call.games.drafts.load(token, Challenge), chosen(call)[0]
    scenario = scenarios.shipped()[key]
    return await _page(call, Challenge(scenario, scenario.first, offer.opponent, key), token)


@route("board-side")
async def swap(call: Call, token: str, side: int) -> Note:
    return await _page(
        call, replace(await call.games.drafts.load(token, Challenge), side=side), token
    )


@route("board-source")
async def download(call: Call, token: str) -> Note:
    offer = await call.games.drafts.load(token, Challenge)
    file = Attachment(f"{offer.key}.txt", scenarios.source(offer.key)) if offer.key else None
    return Note(await _page(call, offer, token), file)


@route("board-begin")
async def begin(call: Call, token: str) -> Note:
    offer = await call.games.drafts.load(token, Challenge)
    call.require_postable()
    opponent, scenario = offer.opponent, offer.scenario
    sides = [
        NewSide(name, call.caller if side == offer.side else opponent or call.caller)
        for side, name in enumerate(scenario.names)
    ]
    standing = {} if opponent else dict.fromkeys(SIDES, _SOLO)
    new = NewGame(BOARD, sides, name=scenario.title, one_off=True, standing=standing)
    async with call.games.founding(new) as edit:
        await edit.use_up(token)
        invited = SIDES[1 - offer.side] if opponent else None
        await edit.begin(Deal(scenario, SIDES, invited), in_reply=True)
    return next_step(edit.view)
