"""The worst that a melee can do to a defender who stands."""

from dataclasses import replace

from rules.ccn.combat.attack import Attack
from rules.ccn.combat.flags import bolsters
from rules.ccn.combat.surroundings import Surroundings
from rules.ccn.troops import Trait
from rules.sides import Side


def could_destroy(attack: Attack, field: Surroundings) -> bool:
    """Whether any throw takes the defender's last block, by hits or for want of a retreat.

    It agrees with `odds`, which is too slow to be asked in the middle of a turn.
    """
    attacker, defender = attack.units.attacker, attack.units.defender
    dice = sum(count.dice for count in attack.counts(field))
    lances = attacker.troops.has(Trait.LANCES) and not defender.troops.has(Trait.ARMOUR)
    faces = dice * 2 if lances else dice  # Lancers keep each flag, and roll it again.

    def blocks_lost(hits: int) -> int:
        unit = replace(defender, leader=defender.leader and not hits)  # A hit may kill him.
        ignored = sum(bolsters(unit, field, Side.DEFENDER).values())
        owed = unit.troops.hexes_for(max(faces - hits - ignored, 0))
        return hits + owed - (0 if unit.in_square else field.room(Side.DEFENDER, owed))

    return any(blocks_lost(hits) >= defender.blocks for hits in range(dice + 1))
