"""The kinds of die."""

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from rules.dice.faults import DiceFault
from rules.dice.pool import Draw
from rules.refusals import Illegal


class Symbol(IntEnum):
    """The faces of a Commands & Colors die."""

    INFANTRY = 1
    CAVALRY = 2
    ARTILLERY = 3
    FLAG = 4
    SABRE = 5

    @property
    def letter(self) -> str:
        return self.name[0]


class Die(NamedTuple):
    name: str
    faces: Sequence[int]
    """What each side shows, lowest first."""


def plain_die(sides: int) -> Die:
    return Die(f"d{sides}", range(1, sides + 1))


AVERAGE = Die("dAv", (2, 3, 3, 4, 4, 5))
FATE = Die("dF", (-1, 0, 1))
BATTLE = Die("cc", (Symbol.INFANTRY, *Symbol))
D66 = Die("d66", tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7)))

Show = Callable[[Die], int]
"""Rolls one die and returns what it shows."""

_LETTERS = {symbol.letter: symbol for symbol in Symbol}


def showing(draw: Draw) -> Show:
    return lambda die: die.faces[draw(len(die.faces)) - 1]


class ShownFaces:
    """Dice that were rolled elsewhere: numbers as they show, and letters for symbols."""

    def __init__(self, shown: Iterable[int | str]) -> None:
        self._remaining = iter(shown)
        self.sides_up: list[int] = []

    def __call__(self, die: Die) -> int:
        typed = next(self._remaining, None)
        if typed is None:
            raise Illegal(DiceFault.OUT_OF_DICE)
        face = _LETTERS.get(str(typed).upper()) if die is BATTLE else typed
        if not isinstance(face, int) or face not in die.faces:
            raise Illegal(DiceFault.NO_SUCH_FACE, face=typed, die=die.name)
        self.sides_up.append(die.faces.index(face) + 1)
        return face
