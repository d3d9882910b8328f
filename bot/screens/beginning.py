"""What all games share as they begin: the umpire's form, and a game for two who would fight."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.engine import GameEdit, GameView, Member, NewGame, NewSide, side_party
from bot.errors import Refused
from bot.gateway import Call
from bot.i18n import _
from bot.message import Button, Field, Form, Tone
from bot.screens.finding import find_game
from bot.screens.kit import refilled
from bot.screens.links import NEW_GAME
from rules.sides import BySide, Side, by_side
from rules.table import Party

MAX_GAME_NAME = 60


def umpire_button(kind: str, tone: Tone = Tone.PLAIN) -> Button:
    return Button(_("Umpire it"), NEW_GAME.id(kind, ""), tone)


async def umpires_form(call: Call, terms: Sequence[Field], form_id: str, token: str) -> Form:
    """Ask an umpire for his new game's name and its `terms`. Refuses if he could not begin it."""
    call.require_postable()
    await call.games.require_umpire_role()
    name = Field("name", _("What to call it"), required=False, max_length=MAX_GAME_NAME)
    return await refilled(call, Form(_("Umpire a game"), (name, *terms), form_id), token)


def needs_two_players() -> Refused:
    return Refused(_("A battle takes two different players."))


@asynccontextmanager
async def game_between(
    call: Call, members: BySide[Member], number: int | None, one_off: NewGame
) -> AsyncIterator[tuple[GameEdit, BySide[Party]]]:
    """Yield the game that these two share here, and their sides. If none, `one_off` is begun."""
    call.require_postable()
    if members.attacker.user_id == members.defender.user_id:
        raise needs_two_players()

    def hosts(kind: str) -> bool:
        feature = call.feature(kind)
        return kind == one_off.kind or bool(feature and one_off.kind in feature.hosts)

    def fits(game: GameView) -> bool:
        return hosts(game.kind) and not game.one_off and bool(_sides(game, members))

    shared = await find_game(call, number, lambda game: game.has_place and hosts(game.kind), fits)
    new = replace(one_off, sides=[NewSide(player=members[side]) for side in Side])
    async with call.games.editing(shared.id) if shared else call.games.founding(new) as edit:
        sides = _sides(edit.view, members)
        if sides is None or (shared and not fits(edit.view)):
            raise Refused(
                _(
                    "That battle cannot be part of game {number}: it takes two "
                    "players on opposite sides, in a game that has such battles. "
                    "Leave out the `game` option to fight it by itself.",
                    number=edit.view.number,
                )
            )
        yield edit, sides


def _sides(game: GameView, members: BySide[Member]) -> BySide[Party] | None:
    def side_of(member: Member) -> int:
        person = game.find(member.user_id)
        return next((seat.side for seat in game.seats_of(person)), 0) if person else 0

    sides = by_side(lambda side: side_of(members[side]))
    if not (sides.attacker and sides.defender) or sides.attacker == sides.defender:
        return None
    return by_side(lambda side: side_party(sides[side]))
