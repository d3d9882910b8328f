"""Whose sheets a command means."""

from bot.engine import GameView, PublicGame
from bot.gateway import Call
from bot.screens import find_game, other_rules
from rules.naval import HouseRules


async def game_meant(call: Call, number: int | None) -> GameView | None:
    """The game named, or the lasting one here. Any kind with naval house rules will do."""
    game = await find_game(call, number, lambda game: _is_naval(game) and not game.one_off)
    if game and not _is_naval(game):
        raise other_rules(game)
    return game


def house_of(game: PublicGame | None) -> HouseRules:
    house = game.house if game else HouseRules()
    assert isinstance(house, HouseRules)
    return house


def _is_naval(game: GameView) -> bool:
    return isinstance(game.house, HouseRules)
