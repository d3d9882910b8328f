"""The flags that a unit may ignore."""

from enum import StrEnum, auto

from rules.ccn.combat.surroundings import Surroundings
from rules.ccn.troops import Arm
from rules.ccn.units import Unit
from rules.sides import Side


class Bolster(StrEnum):
    LEADER = auto()
    SUPPORT = auto()
    TROOPS = auto()
    TERRAIN = auto()
    WORKS = auto()
    STRONGPOINT = auto()


def bolsters(unit: Unit, field: Surroundings, side: Side) -> dict[Bolster, int]:
    ground = field.ground(side)
    found = {
        Bolster.LEADER: int(unit.leader),
        Bolster.SUPPORT: int(field.is_supported(side) and not unit.in_square),
        Bolster.TROOPS: unit.troops.profile.ignores,
        Bolster.TERRAIN: ground.terrain.ignores,
        Bolster.WORKS: int(ground.works and unit.arm is not Arm.CAVALRY),
        Bolster.STRONGPOINT: int(ground.strongpoint),
    }
    return {source: flags for source, flags in found.items() if flags}
