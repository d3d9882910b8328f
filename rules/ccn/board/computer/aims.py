"""Where a side's units want to be: near the enemy, and on the hexes that score."""

from collections import defaultdict
from collections.abc import Iterable

from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.country import Country
from rules.ccn.board.goals import Hold, Objective
from rules.ccn.board.hexes import HEXES, ROWS, Hex, neighbours
from rules.ccn.troops import Arm

_DENYING = 0.25
"""What it is worth to stand on the enemy's objective, against standing on one's own."""


def marches(country: Country, goals: Iterable[Hex]) -> dict[Hex, int]:
    """How many steps each hex is from the nearest goal, going round what cannot be entered."""
    steps = dict.fromkeys(goals, 0)
    frontier = list(steps)
    for place in frontier:
        for step in neighbours(place):
            if step not in steps and country.admits(step, Arm.INFANTRY):
                steps[step] = steps[place] + 1
                frontier.append(step)
    return dict.fromkeys(HEXES, ROWS) | steps


def banners_at(field: Battlefield, side: int) -> dict[Hex, float]:
    """The banners at stake for a unit of this side in each hex: won, or denied to the enemy."""
    found: dict[Hex, float] = defaultdict(float)
    for objective in _undecided(field):
        own = objective.side == side
        if objective.test is Hold.CLEARED:
            share = float(not own) / len(objective.hexes)
        else:
            needed = 1 if objective.test is Hold.ANY else len(objective.hexes)
            share = (1 if own else _DENYING) / needed
        for place in objective.hexes:
            found[place] += objective.worth * share
    return dict(found)


def wanted_hexes(field: Battlefield, side: int) -> list[Hex]:
    """The hexes of the side's exits, and those that it must still take for its objectives."""
    unmet = (o for o in _undecided(field) if o.side == side and not o.is_met(field.holder))
    return [
        *(place for each in unmet for place in each.hexes if field.holder(place) != side),
        *(place for each in field.exits if each.side == side for place in each.hexes),
    ]


def _undecided(field: Battlefield) -> list[Objective]:
    return [each for each in field.objectives if not (each.scored and each.permanent)]
