"""Giving battle from a button, in a game whose players are known."""

from collections.abc import Mapping

from bot.engine import GameView, Member
from bot.errors import Refused
from bot.features.land.commands import RIVER, TERRAIN, battles_on
from bot.gateway import Call, route, submitted
from bot.i18n import _
from bot.message import Button, Field, Form, Note, name, unescaped
from bot.screens import Scene
from rules.land import Ground, Terrain


def battle_button(game: GameView) -> Button:
    return Button(_("Give battle"), ask_whom.id(game.id))


def ground_fields() -> tuple[Field, ...]:
    terrains = tuple((each, name(each)) for each in Terrain)
    return (
        Field("terrain", _(TERRAIN), options=terrains, value=Terrain.CLEAR),
        Field("river", _(RIVER), options=(("no", _("No")), ("yes", _("Yes"))), value="no"),
    )


def read_ground(typed: Mapping[str, str]) -> Ground:
    return Ground(Terrain(typed.get("terrain", Terrain.CLEAR)), typed.get("river") == "yes")


def _enemies(game: GameView) -> dict[str, tuple[Member, str]]:
    """By seat, each player of another side, and how he is named."""
    own, scene = {seat.side for seat in game.my_seats}, Scene(game)
    seats = (seat for seat in game.seats if own and seat.side not in own)
    return {
        str(seat.number): (
            Member(person.user_id, person.name),
            f"{game.sides[seat.side - 1]} ({unescaped(scene.person(seat.holder))})",
        )
        for seat in seats
        if seat.holder and (person := game.person(seat.holder)).user_id
    }


@route("land-whom")
async def ask_whom(call: Call, game_id: int) -> Form:
    enemies = _enemies(await call.games.view(game_id))
    if not enemies:
        raise Refused(
            _(
                "Giving battle takes a seat of your own, and a player on another side. The umpire "
                "seats players with `/game seat`."
            )
        )
    whom = tuple((seat, label) for seat, (_member, label) in enemies.items())[:25]
    fields = (
        Field("enemy", _("Who defends"), options=whom, value="" if whom[1:] else whom[0][0]),
        *ground_fields(),
    )
    return Form(_("Give battle"), fields, challenge.id(game_id))


@route("land-challenge")
async def challenge(call: Call, game_id: int) -> Note:
    game, typed = await call.games.view(game_id), submitted(call)
    enemy = _enemies(game).get(typed["enemy"])
    if enemy is None:
        raise Refused(
            _(
                "That player has left his seat. Press **Give battle** again, and pick from "
                "those who play now."
            )
        )
    battles = battles_on(read_ground(typed))
    await battles.challenge(call, enemy[0], game.number, open_forces=False)
    return Note(_("Challenge sent. I will ask for your army once it is accepted."))
