"""What a combat is worth, given the score and the objectives."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.ccn.board.battlefield import Battlefield, Block
from rules.ccn.board.computer.aims import banners_at
from rules.ccn.board.computer.footing import Footing
from rules.ccn.board.computer.forecast import Forecast, Losses, forecast_if_legal
from rules.ccn.board.computer.weights import Weights
from rules.ccn.board.hexes import SIDES, Hex, distance
from rules.ccn.combat.count import MELEE
from rules.ccn.combat.reactions import CARDS_FOR_SQUARE, Reaction
from rules.ccn.combat.surroundings import Position
from rules.ccn.troops import Arm

Survival = Mapping[int, float]
"""The chance that a unit still holds its hex, by the blocks that it has left."""
_USUAL_STRENGTH = 4


class Fighter(NamedTuple):
    block: Block
    place: Hex
    position: Position


class Stakes:
    def __init__(self, field: Battlefield, hands: tuple[int, int], weights: Weights) -> None:
        self._field, self._hands, self._weights = field, hands, weights
        self.banners_at = [banners_at(field, side) for side in SIDES]
        self.banner = [
            weights.banner + weights.last_banners / max(field.to_win - field.banners(side), 1)
            for side in SIDES
        ]
        """What its next banner is worth to each side."""

    def blocks(self, block: Block, lost: float) -> float:
        """What these blocks are worth. A block of a small unit is more of that unit."""
        return lost * self._weights.block * _USUAL_STRENGTH / max(block.strength, 2)

    def cost(self, losses: Losses, block: Block, place: Hex) -> float:
        """What these losses cost the piece's owner."""
        weights, banner = self._weights, self.banner[1 - block.side]
        held = self.banners_at[block.side].get(place, 0) * weights.held
        fallen = losses.crippled * weights.crippled + losses.destroyed * banner
        return (
            self.blocks(block, losses.blocks)
            + fallen * self._field.worth(block)
            + losses.leader_killed * (banner + weights.led)
            + losses.dislodged * (weights.dislodged + held)
        )

    def gain(self, found: Forecast, attacker: Fighter, defender: Fighter) -> float:
        """What a combat is worth to its attacker."""
        suffered = self.cost(found.attacker, attacker.block, attacker.place)
        return self.cost(found.defender, defender.block, defender.place) - suffered

    def combat(
        self, attacker: Fighter, defender: Fighter, range_: int
    ) -> tuple[float, Survival] | None:
        """An attack's worth and the target's survival, or None if it is not allowed.

        The defender is expected to form square whenever that pays.
        """
        terms = (attacker.block.unit, attacker.position, defender.block.unit, defender.position)
        found = forecast_if_legal(*terms, range_, Reaction.STAND)
        if found is None:
            return None
        worth, price = self.gain(found, attacker, defender), self._weights.square
        if worth > price and self._might_form_square(attacker.block, defender.block, range_):
            squared = forecast_if_legal(*terms, range_, Reaction.SQUARE)
            if squared and (less := self.gain(squared, attacker, defender) + price) < worth:
                return less, squared.defender.holds_with
        return worth, found.defender.holds_with

    def _might_form_square(self, attacker: Block, defender: Block, range_: int) -> bool:
        return (
            range_ == MELEE
            and (attacker.unit.arm, defender.unit.arm) == (Arm.CAVALRY, Arm.INFANTRY)
            and self._hands[defender.side] >= CARDS_FOR_SQUARE
        )

    def attack(
        self, own: Footing, target: Footing, left: Survival | None = None
    ) -> tuple[float, Survival] | None:
        """As `combat`, on the board. `left` is the target's survival of the attacks before it."""
        attacker, defender = fighters(own, target)
        enemy, worth, after = target.block, 0.0, dict[int, float]()
        for blocks, chance in ({enemy.unit.blocks: 1.0} if left is None else left).items():
            weakened = enemy if blocks == enemy.unit.blocks else enemy.changed(blocks=blocks)
            combat = self.combat(
                attacker, defender._replace(block=weakened), distance(own.place, target.place)
            )
            if combat is None:
                return None
            worth += chance * combat[0]
            for holding, its in combat[1].items():
                after[holding] = after.get(holding, 0) + chance * its
        return worth, after


def fighters(attacker: Footing, defender: Footing) -> tuple[Fighter, Fighter]:
    return (
        Fighter(attacker.block, attacker.place, attacker.facing(defender.place)),
        Fighter(defender.block, defender.place, defender.facing(attacker.place)),
    )
