"""Seats: giving them, handing them over and accepting them."""

from typing import Literal

import discord
from discord import app_commands

from bot.engine import GameEdit, GameView, Ruling, Seat, person_party, side_party
from bot.engine.events import Declined, Gathered, Invited
from bot.engine.rulings.seating import GiveSeat
from bot.gateway import Call, pick, route
from bot.gateway import player as as_player
from bot.i18n import N_, _
from bot.message import Note, listed, plain
from bot.screens import (
    INVITATION,
    Scene,
    confirmation,
    describes,
    game_command,
    idle_hint,
    invitation,
    next_step,
    reports,
    rule,
    suggesting,
)
from rules.names import fold


@describes
def _give_seat(ruling: GiveSeat, scene: Scene) -> str:
    if ruling.person is None:
        return _("{old} leaves the game.", old=scene.person(ruling.outgoing))
    new, side = scene.person(ruling.person), scene.side(side_party(ruling.side))
    if ruling.outgoing is None:
        return _("{new} joins {side}, and may see its secrets.", new=new, side=side)
    return _(
        "{new} replaces {old}, and is handed that seat's secrets.",
        new=new,
        old=scene.person(ruling.outgoing),
    )


@reports
def _declined(event: Declined, scene: Scene) -> Note:
    return Note(
        _("**{who}** declines a place in {game}.", who=scene.person(event.person), game=scene.title)
    )


@reports
def _gathered(event: Gathered, scene: Scene) -> Note:
    return Note(_("Everyone has accepted, and {game} goes on.", game=scene.title))


def _seats(game: GameView) -> dict[str, Seat]:
    """The held seats by their holders' names, with a number where two names are alike."""
    held = [(game.person(seat.holder).name, seat) for seat in game.seats if seat.holder]
    folded = [fold(name) for name, _seat in held]
    return {
        name if fold(name) and folded.count(fold(name)) == 1 else f"{name} {seat.number}": seat
        for name, seat in held
    }


@game_command("seat", N_("Put a player on a side"), player=N_("Who joins"), side=N_("Which side"))
@app_commands.autocomplete(side=suggesting(lambda game, _interaction: game.named_sides()))
async def seat(call: Call, game: GameView, player: discord.Member, side: str) -> Note:
    if asked_first := warning_for_umpire(game, player.id, pick(side, game.named_sides())):
        return asked_first

    def ruling(edit: GameEdit) -> Ruling:
        return GiveSeat(pick(side, edit.view.named_sides()), edit.enrol(as_player(player)).number)

    return await rule(call, game.id, ruling)


@game_command(
    "replace",
    N_("Hand a player's seat, with its secrets, to someone else"),
    player=N_("Who leaves"),
    substitute=N_("Who takes over; nobody if left out"),
)
@app_commands.autocomplete(player=suggesting(lambda game, _interaction: _seats(game)))
async def replace(
    call: Call, game: GameView, player: str, substitute: discord.Member | None = None
) -> Note:
    leaving = pick(player, _seats(game))
    if substitute and (
        asked_first := warning_for_umpire(game, substitute.id, leaving.side, leaving)
    ):
        return asked_first

    def ruling(edit: GameEdit) -> Ruling:
        old = pick(player, _seats(edit.view))
        new = edit.enrol(as_player(substitute)).number if substitute else None
        return GiveSeat(old.side, new, old.number, old.holder)

    return await rule(call, game.id, ruling)


@reports
def _invited(event: Invited, scene: Scene) -> Note:
    invited = listed(map(scene.person, event.people))
    return Note(scene.mention(*map(person_party, event.people)), invitation(scene.game_id, invited))


@INVITATION.route
async def answer_invitation(call: Call, game_id: int, answer: Literal["yes", "no"]) -> Note:
    async with call.games.editing(game_id) as edit:
        edit.answer_invitation(accepts=answer == "yes")
    await call.close_own_post()
    if answer == "no":
        return Note(_("Declined. You are not in this game, and the channel has been told."))
    game = edit.view
    return Note(_("✅ You are in."), next_step(game) if game.waits else idle_hint(call, game))


def warning_for_umpire(game: GameView, user_id: int, side: int, old: Seat | None = None) -> Note:
    """Return the question to put before a neutral umpire is seated. For anyone else it is empty."""
    person = game.find(user_id)
    if not (person and person.is_neutral_umpire and game.is_umpire):
        return Note()
    warning = _(
        "**{who}** is a neutral umpire. With a seat that ends for good: no more of the players' "
        "secrets, the orders desk or the campaign's books, and no secret answers for an absentee. "
        "`/game umpire` names another umpire. To play for an absentee and stay neutral, use "
        "`/game answer`.",
        who=plain(person.name),
    )
    seat, holder = (old.number, old.holder or 0) if old else (0, 0)
    confirm = seat_umpire.id(game.id, side, person.number, seat, holder)
    return confirmation(warning, label=_("Take the seat"), id=confirm)


@route("seat-umpire")
async def seat_umpire(
    call: Call, game_id: int, side: int, person: int, seat: int, outgoing: int
) -> Note:
    return await rule(call, game_id, GiveSeat(side, person, seat or None, outgoing or None))
