"""Where units and leaders can go of their own will."""

from dataclasses import replace
from typing import NamedTuple

from rules.ccn.board.battlefield import Battlefield, Block
from rules.ccn.board.hexes import Hex, neighbours
from rules.ccn.board.ordering import Pick
from rules.ccn.troops import Arm, Kind, Trait, Troops
from rules.ccn.units import Tactic, Unit

LONG_MARCH = 4


class Way(NamedTuple):
    hexes: int
    halts: bool


def lone_leader(of: Block) -> Block:
    return Block(of.side, Unit.fresh(Troops(of.unit.troops.army, Kind.LEADER)), 0)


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


def ways(field: Battlefield, block: Block, start: Hex, reach: int) -> dict[Hex, Way]:
    """The best way to each hex in reach: one that lets it battle, then one that lets it advance."""

    def drawbacks(way: Way) -> tuple[bool, bool, int]:
        return way.hexes > block.unit.battle_move, way.halts, way.hexes

    found: dict[Hex, Way] = {}
    passed, frontier = {start}, [start]
    for hexes in range(1, reach + 1):
        onward = []
        for place in frontier:
            for step in neighbours(place):
                there = field.blocks.get(step)
                joins = there is not None and can_join(block, there)
                may_pass = there is None or (there.side == block.side and not block.is_unit)
                if (
                    step == start
                    or not field.country.admits(step, block.unit.arm)
                    or not (joins or may_pass)
                ):
                    continue
                way = Way(hexes, field.country.stops(place, step) or not may_pass)
                if there is None or joins:
                    found[step] = min(found.get(step, way), way, key=drawbacks)
                if not way.halts and step not in passed:
                    passed.add(step)
                    onward.append(step)
        frontier = onward
    return found


def arriving(field: Battlefield, block: Block, end: Hex) -> Battlefield:
    """Put a piece in a hex. If a leader and a unit join there, neither can move again."""
    there = field.blocks.get(end)
    if there:
        unit = block if block.is_unit else there
        block = replace(unit.changed(leader=True), has_moved=True, leader_ordered=False)
    return field.placing({end: block})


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
    return arriving(field.placing({pick.place: left}), going, end)
