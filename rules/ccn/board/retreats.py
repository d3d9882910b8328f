"""Where units and leaders are driven back to."""

from collections.abc import Collection, Iterator

from rules.ccn.board.battlefield import Battlefield, Block
from rules.ccn.board.hexes import (
    HEXES,
    OFF_THE_BOARD,
    ROWS,
    Hex,
    rearward,
    rows_from_edge,
    sections,
)
from rules.ccn.board.movement import can_join, lone_leader
from rules.ccn.combat.count import Count, count_dice, out_of_turn
from rules.ccn.terrain import Ground
from rules.ccn.troops import Arm

FLIGHT = 3


def retreats(field: Battlefield, start: Hex, owed: int) -> tuple[int, list[Hex]]:
    """How many of the hexes owed the unit can retreat, and where it can end, safest first."""
    block, frontier = field.blocks[start], {start}
    made: dict[int, set[Hex]] = {0: {start}}
    for hexes in range(1, min(owed, ROWS) + 1):
        steps = {step for place in frontier for step in rearward(place, block.side)}
        frontier = set()
        for step in (step for step in steps if field.country.admits(step, block.unit.arm)):
            there = field.blocks.get(step)
            if there is None or can_join(block, there):
                made.setdefault(owed if there else hexes, set()).add(step)
            if there is None or (
                there.side == block.side and block.unit.leader and not there.is_unit
            ):
                frontier.add(step)
    return max(made), safest_first(field, block.side, made[max(made)])


def safest_first(field: Battlefield, side: int, places: Collection[Hex]) -> list[Hex]:
    return sorted(places, key=lambda place: (len(list(field.beside(place, 1 - side))), place))


def escape_count(enemy: Block) -> Count:
    return count_dice(out_of_turn(enemy.unit), Ground(), lone_leader(enemy).unit, Ground())


def flights(field: Battlefield, start: Hex) -> dict[Hex, tuple[Hex, ...]]:
    """Where a leader can flee to, each with the enemy units on his safest way there."""
    leader = lone_leader(field.blocks[start])

    def onward(
        place: Hex, left: int, crossed: tuple[Hex, ...]
    ) -> Iterator[tuple[Hex, tuple[Hex, ...]]]:
        if left and not rows_from_edge(place, leader.side):
            yield OFF_THE_BOARD, crossed
        for step in rearward(place, leader.side) if left else ():
            if field.country.admits(step, Arm.LEADER):
                there = field.blocks.get(step)
                if there is None or can_join(leader, there):
                    yield step, crossed
                hostile = there and there.side != leader.side and there.is_unit
                yield from onward(step, left - 1, (*crossed, step) if hostile else crossed)

    def danger(way: tuple[Hex, tuple[Hex, ...]]) -> tuple[int, bool, bool]:
        end, crossed = way
        return (
            sum(escape_count(field.blocks[each]).dice for each in crossed),
            end == OFF_THE_BOARD,
            end not in field.blocks,
        )

    found: dict[Hex, tuple[Hex, ...]] = {}
    for end, crossed in sorted(onward(start, FLIGHT, ()), key=danger):
        found.setdefault(end, crossed)
    return found


def depots(field: Battlefield, start: Hex) -> list[Hex]:
    """Where Short Supply can send a unit: the rearmost row with room in its section."""
    block = field.blocks[start]
    free = [
        place
        for place in HEXES
        if sections(place, block.side) & sections(start, block.side)
        and (place == start or place not in field.blocks)
        and field.country.admits(place, block.unit.arm)
    ]
    rearmost = min(rows_from_edge(place, block.side) for place in free)
    return safest_first(
        field,
        block.side,
        [place for place in free if rows_from_edge(place, block.side) == rearmost],
    )
