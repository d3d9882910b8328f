"""Everything on the board, which both players see."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, ClassVar, TypeVar

from rules.ccn.board.country import Country
from rules.ccn.board.goals import Exit, Objective, Prize, Scaled
from rules.ccn.board.hexes import SIDES, Hex, neighbours
from rules.ccn.troops import Arm, Army, Trait
from rules.ccn.units import Unit
from rules.value import Value

S = TypeVar("S", bound=Scaled)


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
    leader_name: str = ""
    """What the scenario calls the leader here, if there is one and it names him."""

    @property
    def is_unit(self) -> bool:
        return self.unit.arm is not Arm.LEADER

    def changed(self, **changes: Any) -> "Block":
        return self.with_unit(replace(self.unit, **changes))

    def with_unit(self, unit: Unit) -> "Block":
        return replace(self, unit=unit, leader_name=self.leader_name if unit.leader else "")

    def joined_by(self, other: "Block") -> "Block":
        """A unit and a lone leader as one piece, whichever of them this is."""
        unit, leader = (self, other) if self.is_unit else (other, self)
        return replace(unit.changed(leader=True), leader_name=leader.leader_name)

    def at_rest(self) -> "Block":
        unit = replace(self.unit, moved=0, tactic=None)
        return Block(self.side, unit, self.strength, leader_name=self.leader_name)


class Guerrillas(Value, stored_as="ccn.Guerrillas"):
    """The counters with which one side may cancel the enemy's card."""

    side: int
    counters: int

    MOST: ClassVar[int] = 6


class Battlefield(Value, stored_as="ccn.Battlefield"):
    country: Country
    blocks: dict[Hex, Block]
    to_win: int
    objectives: tuple[Objective, ...] = ()
    kills: tuple[int, int] = (0, 0)
    """The banners that each side has won for enemy units and leaders."""
    iron_will: tuple[int, int] = (0, 0)
    exits: tuple[Exit, ...] = ()
    prizes: tuple[Prize, ...] = ()
    guerrillas: Guerrillas | None = None
    impetuous: tuple[Army, ...] = ()
    """The armies whose cavalry must advance whenever it may."""
    nations: tuple[Army, Army] | None = None
    """Each side's `nation` as it was set up. None in a game from before this was kept."""

    def of(self, side: int) -> dict[Hex, Block]:
        return {place: block for place, block in sorted(self.blocks.items()) if block.side == side}

    def nation(self, side: int) -> Army:
        """The army to which most of a side's units belong, at the start if that is known."""
        if self.nations:
            return self.nations[side]
        armies = Counter(each.unit.troops.army for each in self.of(side).values() if each.is_unit)
        return max(Army, key=lambda army: armies[army])

    def beside(self, place: Hex, side: int) -> Iterator[Block]:
        found = (self.blocks.get(each) for each in neighbours(place))
        return (block for block in found if block and block.side == side)

    def is_engaged(self, place: Hex) -> bool:
        return any(enemy.is_unit for enemy in self.beside(place, 1 - self.blocks[place].side))

    def is_beside_cavalry(self, place: Hex) -> bool:
        """Whether enemy cavalry is adjacent, which keeps a square from leaving."""
        enemies = self.beside(place, 1 - self.blocks[place].side)
        return any(enemy.unit.arm is Arm.CAVALRY for enemy in enemies)

    def squares(self, side: int) -> tuple[int, int]:
        """How many ordinary squares a side has, and how many battalion masses."""
        formed = [block.unit.troops for block in self.of(side).values() if block.unit.in_square]
        masses = sum(troops.has(Trait.FREE_SQUARE) for troops in formed)
        return len(formed) - masses, masses

    def holder(self, place: Hex) -> int | None:
        """The side that has a unit in this hex. A leader alone holds nothing."""
        block = self.blocks.get(place)
        return block.side if block and block.unit.blocks else None

    def placing(self, changes: Mapping[Hex, Block | None]) -> "Battlefield":
        """Fill or empty these hexes, and then test the objectives. Give a move as one change."""
        blocks = {place: block for place, block in {**self.blocks, **changes}.items() if block}
        field = replace(self, blocks=blocks)
        return field.scoring(None) if self.objectives else field

    def scoring(self, side: int | None) -> "Battlefield":
        """Test the objectives as at the start of this side's turn, or with None, within a turn."""
        objectives = tuple(
            each.tested(self.holder, turn_begins=each.side == side) for each in self.objectives
        )
        return self if objectives == self.objectives else replace(self, objectives=objectives)

    def worth(self, block: Block) -> int:
        """The banners that the enemy wins by destroying this unit, or this lone leader.

        A leader who dies with a unit is one more.
        """
        if block.unit.troops.has(Trait.IRREGULAR):
            return 0
        prize = self._prize_for(block)
        return prize.next_worth if prize else 1

    def _prize_for(self, block: Block) -> Prize | None:
        arm = block.unit.arm
        return next((p for p in self.prizes if p.side != block.side and p.arm is arm), None)

    def counting_loss(self, block: Block) -> "Battlefield":
        """Give the enemy the banners that this unit or lone leader is worth."""
        kills = adding(self.kills, 1 - block.side, self.worth(block))
        prize = None if block.unit.troops.has(Trait.IRREGULAR) else self._prize_for(block)
        return replace(self, kills=kills, prizes=_counting(self.prizes, prize))

    def exit_at(self, place: Hex, block: Block) -> Exit | None:
        """The exit by which this piece could leave from a hex. Of several, the best paid."""
        found = (e for e in self.exits if place in e.hexes and e.admits(block.side, block.unit.arm))
        return max(found, key=lambda each: each.next_worth, default=None)

    def counting_exit(self, place: Hex, block: Block) -> "Battlefield":
        """Score a piece that has left the board from this hex. A leader counts for nothing."""
        used = self.exit_at(place, block) if block.is_unit else None
        return replace(self, exits=_counting(self.exits, used))

    def banners(self, side: int) -> int:
        total = self.kills[side]
        for objective in self.objectives:
            total += objective.worth if objective.scored and objective.side == side else 0
        for each in self.exits:
            total += each.banners if each.side == side else 0
        return total

    @property
    def victor(self) -> int | None:
        """The side that has enough banners, or else whose enemy has no unit left."""
        ahead = max(SIDES, key=self.banners)
        if self.banners(ahead) >= self.to_win:
            return ahead
        standing = {block.side for block in self.blocks.values() if block.is_unit}
        return next((side for side in SIDES if 1 - side not in standing), None)


def _counting(goals: tuple[S, ...], counted: S | None) -> tuple[S, ...]:
    return tuple(replace(each, units=each.units + 1) if each is counted else each for each in goals)


def adding(pair: tuple[int, int], side: int, amount: int) -> tuple[int, int]:
    return pair[0] + amount * (side == 0), pair[1] + amount * (side == 1)
