"""Which attacks the enemy could make next turn, on each hex."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from rules.ccn.board import movement
from rules.ccn.board.battlefield import Battlefield, Block
from rules.ccn.board.hexes import HEXES, Hex, distance, neighbours
from rules.ccn.board.sight import sees
from rules.ccn.combat.count import MELEE, reach


class Threat(NamedTuple):
    """An enemy's likeliest attack on a hex: from where it is or can move to, at this range."""

    enemy: Hex
    block: Block
    start: Hex
    range: int


@cache
def within(place: Hex, hexes: int) -> dict[Hex, int]:
    """The other hexes at most this far away, each with its distance."""
    return {each: gap for each in HEXES if 0 < (gap := distance(place, each)) <= hexes}


def threats(field: Battlefield, side: int) -> dict[Hex, list[Threat]]:
    """The threats to this side. Its own pieces are taken off, since they may yet move."""
    enemies = {place: block.at_rest() for place, block in field.of(1 - side).items()}
    alone = replace(field, blocks=enemies)
    found: dict[Hex, list[Threat]] = defaultdict(list)
    for place, block in enemies.items():
        if not block.is_unit:
            continue
        unit, hexes = block.unit, within(place, reach(block.unit))
        best = {
            target: Threat(place, block, place, gap)
            for target, gap in hexes.items()
            if gap == MELEE or sees(alone, place, target)
        }
        steps = min(movement.allowance(unit, long_march=False), unit.battle_move)
        moved = block.changed(moved=1)
        for end in movement.ways(field, block, place, steps):
            if field.country.at(end).lets_battle_on_entry(unit.troops):
                for target in neighbours(end):
                    if target not in best or best[target].range > MELEE:
                        best[target] = Threat(place, moved, end, MELEE)
        for target, threat in best.items():
            found[target].append(threat)
    return found
