"""Everything on the board, which both players see."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from rules.ccn.board.country import Country
from rules.ccn.board.hexes import SIDES, Hex, neighbours
from rules.ccn.troops import Arm
from rules.ccn.units import Unit
from rules.value import Value


class Block(Value, stored_as="ccn.Block"):
    """What stands in a hex: a unit with any leader, or a leader alone."""

    side: int
    unit: Unit
    strength: int
    """The blocks that it began with."""
    ordered: bool = False
    leader_ordered: bool = False
    """Whether the leader with it has an order of his own."""
    has_moved: bool = False
    """Whether it has moved, or can no longer move because a leader joined it."""
    halted: bool = False
    """Whether terrain or a leader stopped its move this turn, so that it cannot advance."""
    has_battled: bool = False

    @property
    def is_unit(self) -> bool:
        return self.unit.arm is not Arm.LEADER

    def changed(self, **changes: Any) -> "Block":
        return replace(self, unit=replace(self.unit, **changes))

    def at_rest(self) -> "Block":
        return Block(self.side, replace(self.unit, moved=0, tactic=None), self.strength)


class Objective(Value, stored_as="ccn.Objective"):
    side: int
    hexes: tuple[Hex, ...]
    """All of these must be held at once."""
    scored: bool = False


class Battlefield(Value, stored_as="ccn.Battlefield"):
    country: Country
    blocks: dict[Hex, Block]
    to_win: int
    objectives: tuple[Objective, ...] = ()
    kills: tuple[int, int] = (0, 0)
    iron_will: tuple[int, int] = (0, 0)

    def of(self, side: int) -> dict[Hex, Block]:
        return {place: block for place, block in sorted(self.blocks.items()) if block.side == side}

    def beside(self, place: Hex, side: int) -> Iterator[Block]:
        found = (self.blocks.get(each) for each in neighbours(place))
        return (block for block in found if block and block.side == side)

    def is_engaged(self, place: Hex) -> bool:
        return any(enemy.is_unit for enemy in self.beside(place, 1 - self.blocks[place].side))

    def is_beside_cavalry(self, place: Hex) -> bool:
        """Whether enemy cavalry is adjacent, which keeps a square from leaving."""
        enemies = self.beside(place, 1 - self.blocks[place].side)
        return any(enemy.unit.arm is Arm.CAVALRY for enemy in enemies)

    def placing(self, changes: Mapping[Hex, Block | None]) -> "Battlefield":
        """Fill or empty these hexes. An objective is lost as soon as its unit leaves."""
        blocks = {place: block for place, block in {**self.blocks, **changes}.items() if block}
        field = replace(self, blocks=blocks)
        return replace(
            field,
            objectives=tuple(
                replace(each, scored=each.scored and field._holds(each)) for each in self.objectives
            ),
        )

    def _holds(self, objective: Objective) -> bool:
        held = map(self.blocks.get, objective.hexes)
        return all(block and block.side == objective.side and block.unit.blocks for block in held)

    def scoring(self, side: int) -> "Battlefield":
        """Score the objectives that this side holds, as at the start of its turn."""
        objectives = (
            replace(each, scored=self._holds(each)) if each.side == side else each
            for each in self.objectives
        )
        return replace(self, objectives=tuple(objectives))

    def banners(self, side: int) -> int:
        return self.kills[side] + sum(each.scored for each in self.objectives if each.side == side)

    @property
    def victor(self) -> int | None:
        """The side that has enough banners, or whose enemy has no unit left."""
        routed = [not any(block.is_unit for block in self.of(side).values()) for side in SIDES]
        return next((s for s in SIDES if self.banners(s) >= self.to_win or routed[1 - s]), None)


def adding(pair: tuple[int, int], side: int, amount: int) -> tuple[int, int]:
    return pair[0] + amount * (side == 0), pair[1] + amount * (side == 1)
