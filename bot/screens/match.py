"""Where two people fight: in the game that they share here, or else in a one-off."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.engine.model.game import Game
from bot.engine.model.people import Member, side_party
from bot.engine.play.action import Action
from bot.errors import Refused
from bot.feature import Founding
from bot.gateway.call import Call
from bot.i18n import _
from bot.screens.finding import own_game
from rules.sides import BySide, by_side
from rules.table import Party


@asynccontextmanager
async def match(
    call: Call, kind: str, members: BySide[Member], number: int | None, founding: Founding
) -> AsyncIterator[tuple[Action, BySide[Party]]]:
    call.require_postable()
    if members.attacker.user_id == members.defender.user_id:
        raise Refused(_("A battle takes two different players."))

    def fits(game: Game) -> bool:
        return game.kind == kind and not game.one_off and _sides(game, members) is not None

    shared = await own_game(call, number, fits)
    acting = (
        call.engine.act(shared.id, call.caller) if shared else call.engine.found(call.caller, kind)
    )
    async with acting as action:
        game = action.game
        if not shared:
            game.one_off, game.state, game.house = True, founding.state, founding.house
            for member in (members.attacker, members.defender):
                game.add_seat(game.add_side(), game.enrol(member))
        sides = _sides(game, members)
        if sides is None or (shared and not fits(game)):
            raise Refused(
                _(
                    "Game {number} is not one in which those two are enemies under these rules.",
                    number=game.number,
                )
            )
        yield action, sides


def _sides(game: Game, members: BySide[Member]) -> BySide[Party] | None:
    def side_of(member: Member) -> int:
        person = game.find(member.user_id)
        return next((seat.side for seat in game.seats_of(person)), 0) if person else 0

    sides = by_side(lambda side: side_of(members[side]))
    if not (sides.attacker and sides.defender) or sides.attacker == sides.defender:
        return None
    return by_side(lambda side: side_party(sides[side]))
