"""Finding the game whose house rules a command should use."""

from typing import TypeVar

from bot.engine import GameView, Heading, PublicGame
from bot.gateway import Call
from bot.screens import find_game, other_rules
from rules.empires.sheets import ClubRules

H = TypeVar("H", bound=ClubRules)


async def find_lasting(call: Call, number: int | None, kind: type[ClubRules]) -> GameView | None:
    """Return the game named, or else the lasting one here, with house rules of this kind."""

    def fits(game: Heading) -> bool:
        feature = call.feature(game.kind)
        return bool(feature and issubclass(feature.house_rules, kind) and not game.one_off)

    game = await find_game(call, number, fits)
    if game and not isinstance(game.house, kind):
        raise other_rules(game)
    return game


def house_of(game: PublicGame | None, kind: type[H]) -> H:
    """Return a game's house rules, or with no game the standard ones."""
    house = game.house if game else kind()
    assert isinstance(house, kind)
    return house
