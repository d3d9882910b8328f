"""Where a battle is fought."""

from enum import StrEnum

from rules.value import Value


class Terrain(StrEnum):
    CLEAR = "clear"
    FOREST = "forest"
    MOUNTAIN = "mountain"
    DESERT = "desert"
    MARSH = "marsh"

    @property
    def is_rough(self) -> bool:
        return self in (Terrain.FOREST, Terrain.MOUNTAIN, Terrain.MARSH)


class Ground(Value, stored_as="land.Ground"):
    terrain: Terrain = Terrain.CLEAR
    river: bool = False
    """Whether the attacker crosses a river."""


OPEN_GROUND = Ground()
