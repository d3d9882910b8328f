"""Sharing lost factors among the types of ship."""

from rules.naval.ships import Ship, Ships

_CHEAPEST_FIRST = (Ship.TRANSPORT, Ship.LINE, Ship.FRIGATE, Ship.HEAVY)


def sunk_by(factors: int, ships: Ships, *, pursuit: bool = False) -> Ships:
    """What `ships` lose to so many factors in all, each from the type furthest behind its share."""
    size = dict.fromkeys(Ship, 1) | {Ship.FRIGATE: 1 if pursuit else 2}
    had = {ship: count // size[ship] for ship, count in ships.counts().items()}
    total = sum(had.values())
    if factors > total:
        return ships  # An odd frigate is the last to go.
    lost = dict.fromkeys(Ship, 0)
    for nth in range(1, factors + 1):
        # Multiplied through by the total, so that ties are exact.
        behind = {s: had[s] * nth - lost[s] * total for s in _CHEAPEST_FIRST if lost[s] < had[s]}
        lost[max(behind, key=behind.__getitem__)] += 1
    return Ships.of({ship: lost[ship] * size[ship] for ship in Ship})
