"""Whose sheets a command means."""

from bot.engine.model.game import Game
from bot.errors import Refused
from bot.gateway.call import Call
from bot.i18n import _
from bot.screens.finding import games_here, numbered, only
from rules.naval import HouseRules


async def game_meant(call: Call, number: int | None) -> Game | None:
    """The game named, or the lasting one here. Any kind with naval house rules will do."""
    if number is None:
        here = [game for game in await games_here(call) if _is_naval(game) and not game.one_off]
        return only([game for game in here if game.takes_part(call.caller.user_id)] or here)
    game = await numbered(call, number)
    if not _is_naval(game):
        raise Refused(_("Game {number} is played by other rules.", number=number))
    return game


def house_of(game: Game | None) -> HouseRules:
    house = game.house if game else HouseRules()
    assert isinstance(house, HouseRules)
    return house


def _is_naval(game: Game) -> bool:
    return isinstance(game.house, HouseRules)
