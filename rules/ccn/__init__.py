"""Commands & Colors: Napoleonics. docs/ccn.md gives our rulings and their sources."""

from rules.ccn.combat.attack import Attack, Battery
from rules.ccn.combat.fight import fight
from rules.ccn.combat.outcome import Outcome
from rules.ccn.combat.surroundings import Camp, Position, Tabletop
from rules.ccn.terrain import Ground, Terrain
from rules.ccn.troops import read_troops
from rules.ccn.units import Unit

__all__ = [
    "Attack",
    "Battery",
    "Camp",
    "Ground",
    "Outcome",
    "Position",
    "Tabletop",
    "Terrain",
    "Unit",
    "fight",
    "read_troops",
]
