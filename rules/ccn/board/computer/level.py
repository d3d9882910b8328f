"""How well the computer plays, which is a setting of the game."""

from enum import StrEnum, auto

from rules.value import Value


class Level(StrEnum):
    EASY = auto()
    HARD = auto()


class BoardSettings(Value, stored_as="ccn.BoardSettings"):
    level: Level = Level.HARD
