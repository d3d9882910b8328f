"""What the ground does to a combat."""

from enum import StrEnum, auto

from rules.ccn.troops import Arm, Trait, Troops
from rules.data_files import read_chart
from rules.value import Value

_TERRAIN = {row["terrain"]: row for row in read_chart("rules.ccn", "terrain")}
_OBSTACLES = {row["obstacle"]: row for row in read_chart("rules.ccn", "obstacles")}


class Terrain(StrEnum):
    OPEN = auto()
    FOREST = auto()
    TOWN = auto()
    HILL = auto()
    FORD = auto()
    BRIDGE = auto()
    QUARRY = auto()
    MARSH = auto()
    WALLED_GARDEN = auto()
    WALLED_FARM = auto()
    CASTLE = auto()

    @property
    def stops(self) -> bool:
        return _TERRAIN[self]["stops"] == "yes"

    @property
    def admits_square(self) -> bool:
        return _TERRAIN[self]["square"] == "yes"

    @property
    def admits_guns(self) -> bool:
        return _TERRAIN[self]["artillery"] == "yes"

    @property
    def ignores(self) -> int:
        return int(_TERRAIN[self]["ignores"])

    @property
    def is_built_up(self) -> bool:
        return _TERRAIN[self]["battle_on_entry"] == "none"

    @property
    def is_wooded(self) -> bool:
        return _TERRAIN[self]["battle_on_entry"] == "light"

    def lets_battle_on_entry(self, troops: Troops) -> bool:
        return troops.has(Trait.LIGHT) if self.is_wooded else not self.is_built_up

    def dice_lost(self, column: str, troops: Troops) -> int:
        """The dice it costs. `column` is `melee` or `fire` into this hex, or `out` from it."""
        if self.is_wooded and troops.has(Trait.IRREGULAR):
            return 0
        return _by_arm(_TERRAIN[self][column], troops)


class Obstacle(StrEnum):
    UPHILL = auto()
    DOWNHILL = auto()
    HILL_TO_HILL = auto()
    INTO_WORKS = auto()
    OUT_OF_WORKS = auto()

    def dice_lost(self, column: str, troops: Troops) -> int:
        return _by_arm(_OBSTACLES[self][column], troops)


class Ground(Value, stored_as="ccn.Ground"):
    """A hex, as it faces one enemy."""

    terrain: Terrain = Terrain.OPEN
    works: bool = False
    """Whether field works protect the side that the enemy is on."""
    strongpoint: bool = False
    """Whether the scenario lets the unit here ignore one more flag."""

    @property
    def works_take_dice(self) -> bool:
        """Whether its works cost dice. In a town or forest they only let a flag be ignored."""
        return self.works and not (self.terrain.is_built_up or self.terrain.is_wooded)


def obstacles(own: Ground, target: Ground) -> list[Obstacle]:
    """The slopes and works between two hexes. Works on a hill count in place of the hill."""
    found = [Obstacle.OUT_OF_WORKS] * own.works_take_dice
    if target.works_take_dice:
        found.append(Obstacle.INTO_WORKS)
    if target.terrain is Terrain.HILL:
        if not target.works:
            found.append(Obstacle.HILL_TO_HILL if own.terrain is Terrain.HILL else Obstacle.UPHILL)
    elif own.terrain is Terrain.HILL and not own.works:
        found.append(Obstacle.DOWNHILL)
    return found


def _by_arm(cell: str, troops: Troops) -> int:
    return int(cell.split("/")[list(Arm).index(troops.profile.arm)])
