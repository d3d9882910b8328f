"""Finds set-ups that are legal hex by hex, and still make no game."""

from collections.abc import Iterator, Mapping
from itertools import product

from bot.features.ccn.board.scenarios.problems import WHOLE_FILE, Problem
from bot.i18n import _
from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.hexes import SIDES, Hex, label, neighbours


def flaws(field: Battlefield, lines: Mapping[Hex, int]) -> Iterator[Problem]:
    if any(field.scoring(side).banners(side) >= field.to_win for side in SIDES):
        yield Problem(WHOLE_FILE, _("A side begins on enough objectives to win without moving."))
    for place, enemy in _cut_off(field).items():
        yield Problem(
            lines[place],
            _(
                "The unit at {hex} and the enemy at {other} can never reach each other. "
                "Leave a way between them, such as a bridge.",
                hex=label(place),
                other=label(enemy),
            ),
        )


def _cut_off(field: Battlefield) -> dict[Hex, Hex]:
    """Any two enemies may be the last left. If they cannot meet, the more confined is named."""
    units = [[place for place, block in field.of(side).items() if block.is_unit] for side in SIDES]
    reach = {place: _reach(field, place) for side in units for place in side}
    found: dict[Hex, Hex] = {}
    for one, other in product(*units):
        if one not in reach[other] and other not in reach[one]:
            penned, enemy = sorted((one, other), key=lambda place: len(reach[place]))
            found.setdefault(penned, enemy)
    return found


def _reach(field: Battlefield, start: Hex) -> set[Hex]:
    """Where the terrain lets a unit go, given time."""
    arm, found, frontier = field.blocks[start].unit.arm, {start}, [start]
    while frontier:
        for step in neighbours(frontier.pop()):
            if step not in found and field.country.admits(step, arm):
                found.add(step)
                frontier.append(step)
    return found
