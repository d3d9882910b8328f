"""Sharing lost factors among the types of ship."""

from collections.abc import Mapping
from typing import TypeVar

from rules.naval.ships import Ship, Ships

T = TypeVar("T")
_CHEAPEST_FIRST = (Ship.TRANSPORT, Ship.LINE, Ship.FRIGATE, Ship.HEAVY)


def sunk_by(factors: int, ships: Ships, *, pursuit: bool = False) -> Ships:
    """What `ships` lose to so many factors in all, each from the type furthest behind its share."""
    size = dict.fromkeys(Ship, 1) | {Ship.FRIGATE: 1 if pursuit else 2}
    had = {ship: ships.counts()[ship] // size[ship] for ship in _CHEAPEST_FIRST}
    if factors > sum(had.values()):
        return ships  # An odd frigate is the last to go.
    lost = shared(factors, had)
    return Ships.of({ship: lost[ship] * size[ship] for ship in Ship})


def shared(losses: int, had: Mapping[T, int]) -> dict[T, int]:
    """Each loss falls on whoever is furthest behind his share, or on the first of several."""
    total, lost = sum(had.values()), dict.fromkeys(had, 0)
    for nth in range(1, losses + 1):
        # Multiplied through by the total, so that ties are exact.
        behind = {each: n * nth - lost[each] * total for each, n in had.items() if lost[each] < n}
        lost[max(behind, key=behind.__getitem__)] += 1
    return lost
