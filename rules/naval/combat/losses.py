"""Sharing lost factors among the types of ship."""

from rules.empires.losses import shared
from rules.naval.ships import Ship, Ships

_CHEAPEST_FIRST = (Ship.TRANSPORT, Ship.LINE, Ship.FRIGATE, Ship.HEAVY)


def sunk_by(factors: int, ships: Ships, *, pursuit: bool = False) -> Ships:
    """Return the ships sunk by a loss of so many factors, shared in proportion among the types."""
    size = dict.fromkeys(Ship, 1) | {Ship.FRIGATE: 1 if pursuit else 2}
    had = {ship: ships.counts()[ship] // size[ship] for ship in _CHEAPEST_FIRST}
    if factors > sum(had.values()):
        return ships  # An odd frigate is the last to go.
    lost = shared(factors, had)
    return Ships.of({ship: lost[ship] * size[ship] for ship in Ship})
