"""How well the computer plays, which is a setting of the game."""

from enum import StrEnum, auto

from rules.value import Value


class Level(StrEnum):
    EASY = auto()
    HARD = auto()


class BoardSettings(Value, stored_as="ccn.BoardSettings"):
    level: Level = Level.HARD


def level_in(house: Value | None) -> Level:
    """The level under a game's house rules. A game begun between people may have none."""
    return (house if isinstance(house, BoardSettings) else BoardSettings()).level
