"""Where units and leaders can go of their own will."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from rules.ccn.board.battlefield import Battlefield, Block
from rules.ccn.board.hexes import OFF_THE_BOARD, Hex, neighbours
from rules.ccn.board.ordering import Pick
from rules.ccn.troops import Arm, Kind, Trait, Troops
from rules.ccn.units import Tactic, Unit

LONG_MARCH = 4


class Way(NamedTuple):
    hexes: int
    halts: bool
    edge: Hex | None = None
    """For a way off the board, the hex that it leaves from."""


def lone_leader(of: Block) -> Block:
    leader = Unit.fresh(Troops(of.unit.troops.army, Kind.LEADER))
    return Block(of.side, leader, 0, leader_name=of.leader_name)


def mover(field: Battlefield, pick: Pick) -> Block:
    block = field.blocks[pick.place]
    return lone_leader(block) if pick.leader else block


def allowance(unit: Unit, *, long_march: bool) -> int:
    usual = unit.troops.profile.move
    if unit.in_square or unit.tactic in (Tactic.COLD_STEEL, Tactic.FIRE_AND_HOLD):
        return 0
    if unit.tactic in (Tactic.BAYONET_CHARGE, Tactic.FORCE_MARCH):
        return usual if unit.troops.has(Trait.SLOW) else 2
    if unit.tactic is Tactic.BOMBARD or (
        unit.tactic is Tactic.CAVALRY_CHARGE and unit.arm is Arm.CAVALRY
    ):
        return 3
    return LONG_MARCH if long_march else usual


def can_join(block: Block, there: Block) -> bool:
    """Whether two pieces may share a hex: a lone leader, and a friendly unit that has none."""
    return (
        block.side == there.side
        and block.is_unit != there.is_unit
        and block.unit.leader != there.unit.leader
    )


def ways(
    field: Battlefield, block: Block, start: Hex, reach: int, *, may_exit: bool = False
) -> dict[Hex, Way]:
    """The best way to each hex in reach: one that lets it battle, then one that lets it advance.

    With `may_exit`, the best paid exit in reach is given as a way to `OFF_THE_BOARD`.
    """

    battle_move, arm = block.unit.battle_move, block.unit.arm

    def drawbacks(way: Way) -> tuple[bool, bool, int]:
        return way.hexes > battle_move, way.halts, way.hexes

    found: dict[Hex, Way] = {}
    passed, frontier = {start}, [start]
    best_paid = -1
    for hexes in range(1, reach + 1):
        onward = []
        for place in frontier if may_exit and field.exits else ():
            if (leaving := field.exit_at(place, block)) and leaving.next_worth > best_paid:
                found[OFF_THE_BOARD], best_paid = Way(hexes, True, place), leaving.next_worth
        for place in frontier:
            for step in neighbours(place):
                there = field.blocks.get(step)
                joins = there is not None and can_join(block, there)
                may_pass = there is None or (there.side == block.side and not block.is_unit)
                if step == start or not field.country.admits(step, arm) or not (joins or may_pass):
                    continue
                way = Way(hexes, field.country.stops(place, step) or not may_pass)
                if there is None or joins:
                    found[step] = min(found.get(step, way), way, key=drawbacks)
                if not way.halts and step not in passed:
                    passed.add(step)
                    onward.append(step)
        frontier = onward
    return found


def arriving(
    field: Battlefield, block: Block, end: Hex, behind: Mapping[Hex, Block | None] | None = None
) -> Battlefield:
    """Put a piece in a hex. If a leader and a unit join there, neither can move again.

    `behind` is what stays in the hex that it left, so that no objective is tested in mid-move.
    """
    behind = behind or {}
    if there := behind[end] if end in behind else field.blocks.get(end):
        block = replace(block.joined_by(there), has_moved=True, leader_ordered=False)
    return field.placing({**behind, end: block})


def moved(field: Battlefield, pick: Pick, end: Hex, way: Way) -> Battlefield:
    block, left = field.blocks[pick.place], None
    if pick.leader:
        keeps_order = block.ordered and block.unit.tactic is not Tactic.LEADERSHIP
        left = block.changed(leader=False, tactic=block.unit.tactic if keeps_order else None)
        left = replace(left, ordered=keeps_order, leader_ordered=False)
    going = replace(
        mover(field, pick).changed(moved=way.hexes),
        has_moved=True,
        halted=way.halts,
        leader_ordered=False,
    )
    if way.edge is not None:
        return field.placing({pick.place: left}).counting_exit(way.edge, going)
    return arriving(field, going, end, {pick.place: left})
