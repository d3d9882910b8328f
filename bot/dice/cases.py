"""Dice cases for `umpire resolve`."""

from typing import Any, Literal

from bot.ui.cases import Case
from rules.dice import parse
from rules.dice.faces import ShownFaces, showing


class DiceCase(Case):
    game: Literal["dice"]
    notation: str
    dice: list[int | str] | None = None

    async def resolve(self) -> dict[str, Any]:
        show = showing(self.draw(None)) if self.dice is None else ShownFaces(self.dice)
        return {"totals": [result.total for result in parse(self.notation).results(show)]}
