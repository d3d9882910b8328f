"""Dice cases for `umpire resolve` and `umpire odds`."""

from typing import Any, Literal

from bot.cases import Case
from rules.dice import Odds, odds, parse
from rules.dice.faces import ShownFaces, showing


class DiceCase(Case):
    game: Literal["dice"]
    notation: str
    dice: list[int | str] | None = None

    async def resolve(self) -> dict[str, Any]:
        show = showing(self.draw(None)) if self.dice is None else ShownFaces(self.dice)
        return {"totals": [result.total for result in parse(self.notation).results(show)]}

    async def odds(self) -> dict[str, Any]:
        return {"totals": [_chances(roll) for roll in odds(parse(self.notation))]}


def _chances(roll: Odds) -> object:
    if isinstance(roll.total, dict):
        return {symbol.letter: count.chances() for symbol, count in roll.total.items()}
    return roll.total.chances()
