"""One side's judgement of the board: what it is worth for a piece to stand in a hex."""

from collections.abc import Mapping
from functools import cached_property

from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.computer.aims import marches, wanted_hexes
from rules.ccn.board.computer.footing import Footing
from rules.ccn.board.computer.stakes import Fighter, Stakes, Survival
from rules.ccn.board.computer.threats import Threat, threats
from rules.ccn.board.computer.weights import Weights
from rules.ccn.board.hexes import Hex
from rules.ccn.board.progress import Progress
from rules.ccn.combat.count import MELEE
from rules.ccn.combat.surroundings import Position
from rules.ccn.troops import Arm

_OUT_OF_REACH = 3
"""Guns and lone leaders are content this far from the enemy."""
Survivors = Mapping[Hex, Survival]
"""What this turn's attacks are expected to leave of their targets."""


class Outlook:
    """Judges hexes for one decision, on the board as that decision would leave it."""

    def __init__(self, progress: Progress, side: int, weights: Weights) -> None:
        self.side, self.weights, self._field = side, weights, progress.field
        self.stakes = Stakes(progress.field, progress.hands, weights)

    @cached_property
    def _threats(self) -> dict[Hex, list[Threat]]:
        return threats(self._field, self.side) if self.weights.caution else {}

    @cached_property
    def _enemies(self) -> dict[Hex, Footing]:
        return {place: Footing(self._field, place) for place in self._field.of(1 - self.side)}

    @cached_property
    def _to_enemy(self) -> dict[Hex, int]:
        units = (place for place, enemy in self._enemies.items() if enemy.block.is_unit)
        return marches(self._field.country, units)

    @cached_property
    def _to_goal(self) -> dict[Hex, int]:
        return marches(self._field.country, wanted_hexes(self._field, self.side))

    def worth_of_hex(self, field: Battlefield, place: Hex) -> float:
        """What the hex is worth to the piece in it, if it makes no attack."""
        return self.worth_idle(Footing(field, place), {})

    def worth_idle(self, footing: Footing, survivors: Survivors) -> float:
        """A hex's worth with no attack from it, once the enemy is cut down to `survivors`."""
        return self.worth_of_ground(footing) - self._danger(footing, survivors)

    def worth_fighting(self, footing: Footing, survivors: Survivors) -> tuple[float, Survivors]:
        """A hex's worth with the best attack from it, and what that leaves of the target."""
        best, left = 0.0, dict[Hex, Survival]()
        for target in footing.in_sight(self._enemies):
            attack = self.stakes.attack(footing, self._enemies[target], survivors.get(target))
            if attack and attack[0] > best:
                best, left = attack[0], {target: attack[1]}
        return best + self.worth_idle(footing, {**survivors, **left}), left

    def worth_of_ground(self, footing: Footing) -> float:
        """What a piece's hex is worth, apart from any attack by it or on it."""
        weights, block, place = self.weights, footing.block, footing.place
        unit, gap = block.unit, self._to_enemy[place]
        if not block.is_unit:
            return -weights.advance * abs(gap - _OUT_OF_REACH) / 2
        wanted = _OUT_OF_REACH if unit.arm is Arm.ARTILLERY else MELEE
        # A unit on its last block has no wish to close.
        keenness = (unit.blocks - 1) / max(block.strength - 1, 1)
        held = self.stakes.banners_at[self.side].get(place, 0)
        return (
            weights.objective * held
            + weights.support * footing.supported
            - weights.advance * keenness * max(gap - wanted, 0)
            - weights.towards_goal * (0 if held else self._to_goal[place])
            - weights.square * unit.in_square
        )

    def _danger(self, footing: Footing, survivors: Survivors) -> float:
        """What the enemy's next turn is likely to cost a piece."""
        place, ground, harms = footing.place, self._field.country.ground, []
        found = self._threats.get(place, ())
        block = footing.block.at_rest() if found else footing.block
        for threat in found:
            enemy = Fighter(threat.block, threat.start, Position(ground(threat.start, place)))
            own = Fighter(block, place, footing.facing(threat.start))
            combat = self.stakes.combat(enemy, own, threat.range)
            if combat and combat[0] > 0:
                harms.append(combat[0] * self._strength_left(threat, survivors))
        weights, worst_first = self.weights, enumerate(sorted(harms, reverse=True))
        return weights.caution * sum(harm * weights.second_threat**n for n, harm in worst_first)

    def _strength_left(self, threat: Threat, survivors: Survivors) -> float:
        if threat.enemy not in survivors:
            return 1
        blocks = sum(each * chance for each, chance in survivors[threat.enemy].items())
        return blocks / threat.block.unit.blocks
