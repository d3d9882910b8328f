"""Finds set-ups that are legal hex by hex, but are won already or might never end."""

from collections.abc import Mapping
from itertools import product

from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.hexes import SIDES, Hex, label, neighbours
from rules.ccn.board.scenario_text.faults import ScenarioFault
from rules.ccn.board.scenario_text.problems import WHOLE_FILE, Problems


def check_playable(field: Battlefield, lines: Mapping[Hex, int], problems: Problems) -> None:
    if any(field.scoring(side).banners(side) >= field.to_win for side in SIDES):
        problems.add(WHOLE_FILE, ScenarioFault.WON_AT_START)
    for place, enemy in _cut_off(field).items():
        problems.add(lines[place], ScenarioFault.CUT_OFF, hex=label(place), other=label(enemy))


def _cut_off(field: Battlefield) -> dict[Hex, Hex]:
    """Find enemy units that can never meet, since any two may be the last on the board.

    Each pair is keyed by the unit that has less room.
    """
    units = [[place for place, block in field.of(side).items() if block.is_unit] for side in SIDES]
    reach = {place: _reach(field, place) for side in units for place in side}
    found: dict[Hex, Hex] = {}
    for one, other in product(*units):
        if one not in reach[other] and other not in reach[one]:
            penned, enemy = sorted((one, other), key=lambda place: len(reach[place]))
            found.setdefault(penned, enemy)
    return found


def _reach(field: Battlefield, start: Hex) -> set[Hex]:
    """Every hex that the terrain lets this unit reach, in any number of turns."""
    arm, found, frontier = field.blocks[start].unit.arm, {start}, [start]
    while frontier:
        for step in neighbours(frontier.pop()):
            if step not in found and field.country.admits(step, arm):
                found.add(step)
                frontier.append(step)
    return found
