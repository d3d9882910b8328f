"""What is thrown, and what comes up."""

from collections.abc import Callable
from typing import Protocol

from rules.value import Value

Draw = Callable[[int], int]
"""Rolls one die: given its number of sides, returns a face from 1 to that number."""


class Dice(Protocol):
    @property
    def text(self) -> str:
        """These dice in notation."""

    def cast(self, draw: Draw) -> object:
        """Draw each die in turn. How many there are may depend on what comes up."""


class Pool(Value):
    """So many plain dice."""

    count: int
    sides: int = 6

    @property
    def text(self) -> str:
        return f"{self.count}d{self.sides}"

    def cast(self, draw: Draw) -> list[int]:
        return [draw(self.sides) for _ in range(self.count)]


D6 = Pool(1)


class Roll(Value, stored_as="dice.Roll"):
    """The faces that came up, under the roll's number in the game's record."""

    faces: tuple[int, ...]
    number: int
    head: str = ""
    """The head of the dice record once this roll is in it."""
    physical: bool = False


def throw(dice: Dice, draw: Draw) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Cast the dice, and return the sides and the face of each die in the order drawn."""
    sides: list[int] = []
    faces: list[int] = []

    def noted(die: int) -> int:
        sides.append(die)
        faces.append(draw(die))
        return faces[-1]

    dice.cast(noted)
    return tuple(sides), tuple(faces)
