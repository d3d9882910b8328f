"""Commands & Colors: Napoleonics. docs/ccn.md gives our rulings and their sources."""

from rules.ccn.attack import Attack, Battery
from rules.ccn.combat import fight
from rules.ccn.outcome import Outcome
from rules.ccn.surroundings import Camp, Position, Tabletop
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
