"""Beginning a game on one's own board by buttons, and the buttons of its status."""

from typing import Literal

from bot.engine import GameView, Status
from bot.features.ccn.kinds import TABLETOP, sides_played
from bot.features.ccn.standing import standing_panel
from bot.features.ccn.tabletop.commands import ATTACKER, DEFENDER, combat_panel
from bot.features.ccn.tabletop.scoreboard import scoreboard
from bot.features.ccn.tabletop.which_game import WhichGame
from bot.gateway import Call, chosen_member, route
from bot.i18n import _
from bot.message import Button, Divider, Field, Form, MemberMenu, Note, Tone, plain
from bot.screens import keeping_text, needs_two_players, refilled, require_its_server, umpire_button
from rules.ccn.combat.count import MELEE

_RANGES = range(2, 6)


async def ways(_call: Call) -> Note:
    return Note(
        _("### Commands & Colors on your own board"),
        _("You move the blocks, and I judge each combat. The first combat begins the game."),
        Divider(),
        _("**Against a member**"),
        MemberMenu(pick_opponent.id(), _("Choose your opponent")),
        Divider(),
        _("**By yourself**, running both sides"),
        Button(_("Declare a combat"), ask.id(0, "", "")),
        Divider(),
        _("**Between others**, with seats and deadlines"),
        umpire_button(TABLETOP),
    )


@route("ccn-opponent")
async def pick_opponent(call: Call) -> Note:
    member = chosen_member(call)
    if member.user_id == call.caller.user_id:
        raise needs_two_players()
    which = await call.games.drafts.save(WhichGame(opponent=member))
    return Note(
        _(
            "You play **{who}**. Set up your board, and declare the first combat.",
            who=plain(member.name),
        ),
        Button(_("Declare a combat"), ask.id(0, which, ""), Tone.MAIN),
    )


async def _which(call: Call, game_id: int, token: str) -> WhichGame:
    """The game with this id; or if that is 0, one against the opponent kept under the token."""
    if not game_id:
        return await call.games.drafts.load(token, WhichGame) if token else WhichGame(alone=True)
    game = await call.games.view(game_id)
    require_its_server(call, game)
    game.require_open()
    return WhichGame(game.number)


@route("ccn-declare")
async def ask(call: Call, game_id: int, opponent: str = "", kept: str = "") -> Form:
    await _which(call, game_id, opponent)
    fire = ((str(hexes), _("Fire at {n} hexes", n=hexes)) for hexes in _RANGES)
    kinds = ((str(MELEE), _("Melee")), *fire)
    fields = (
        Field("attacker", _("Attacker"), about=_(ATTACKER), max_length=100),
        Field("defender", _("Defender"), about=_(DEFENDER), max_length=100),
        Field("range", _("Kind of combat"), options=kinds, value=str(MELEE)),
    )
    form = Form(_("Declare a combat"), fields, declare.id(game_id, opponent))
    return await refilled(call, form, kept)


@route("ccn-declared")
async def declare(call: Call, game_id: int, opponent: str = "") -> Note:
    which = await _which(call, game_id, opponent)
    async with keeping_text(call, lambda kept: ask.id(game_id, opponent, kept)) as typed:
        units = typed["attacker"], typed["defender"]
        return await combat_panel(call, which, *units, int(typed["range"]))


def status_buttons(game: GameView) -> Note:
    is_playing = game.is_mine and game.status is Status.OPEN
    return Note(
        Button(_("Declare a combat"), ask.id(game.id, "", ""), Tone.MAIN)
        if is_playing and not game.waits
        else None,
        Button(_("Score"), page.id(game.id, "score")) if is_playing else None,
        Button(_("Standing instructions"), page.id(game.id, "standing"))
        if is_playing and sides_played(game)
        else None,
    )


@route("ccn-page")
async def page(call: Call, game_id: int, which: Literal["score", "standing"]) -> Note:
    game = await call.games.view(game_id)
    return scoreboard(game) if which == "score" else standing_panel(game)
