"""What a defender may do before the dice."""

from enum import StrEnum, auto

from rules.ccn.combat.attack import Attack
from rules.ccn.combat.surroundings import Camp, Surroundings
from rules.ccn.edition import Edition
from rules.ccn.faults import CombatFault
from rules.ccn.troops import Arm, Trait
from rules.refusals import Illegal
from rules.sides import Side

MAX_SQUARES = 4
CARDS_FOR_SQUARE = 3
RETIRE_HEXES = 2


class Reaction(StrEnum):
    STAND = auto()
    SQUARE = auto()
    RETIRE = auto()
    FIRST_STRIKE = auto()


def bar_to(reaction: Reaction, attack: Attack, field: Surroundings, camp: Camp) -> Illegal | None:
    """The rule that forbids the defender this reaction, if any does."""
    attacker, defender = attack.units.attacker, attack.units.defender
    if reaction is Reaction.STAND:
        return None
    if not attack.is_melee or defender.arm is Arm.LEADER:
        return Illegal(CombatFault.NO_REACTION)
    if reaction is Reaction.SQUARE:
        return _bar_to_square(attack, field, camp)
    if reaction is Reaction.FIRST_STRIKE:
        return None if camp.first_strike else Illegal(CombatFault.NO_FIRST_STRIKE)
    if (attacker.arm, defender.arm) != (Arm.INFANTRY, Arm.CAVALRY):
        return Illegal(CombatFault.RETIRE_FROM_INFANTRY)
    if field.room(Side.DEFENDER, RETIRE_HEXES) < RETIRE_HEXES:
        return Illegal(CombatFault.NO_ROOM_TO_RETIRE)
    return None


def _bar_to_square(attack: Attack, field: Surroundings, camp: Camp) -> Illegal | None:
    defender, ground = attack.units.defender, field.ground(Side.DEFENDER)
    if defender.arm is not Arm.INFANTRY:
        return Illegal(CombatFault.ONLY_INFANTRY_SQUARES)
    if attack.units.attacker.arm is not Arm.CAVALRY:
        return Illegal(CombatFault.SQUARE_NEEDS_CAVALRY)
    if defender.in_square:
        return Illegal(CombatFault.ALREADY_IN_SQUARE)
    if not ground.terrain.admits_square:
        return Illegal(CombatFault.NO_SQUARE_HERE, terrain=ground.terrain)
    if ground.works:
        return Illegal(CombatFault.NO_SQUARE_IN_WORKS)
    return bar_to_another_square(camp, is_mass=defender.troops.has(Trait.FREE_SQUARE))


def bar_to_another_square(camp: Camp, *, is_mass: bool) -> Illegal | None:
    if camp.edition is Edition.FIRST:
        if camp.squares + camp.masses >= MAX_SQUARES:
            return Illegal(CombatFault.FOUR_SQUARES)
    elif is_mass:
        if camp.masses >= camp.full_hand:
            return Illegal(CombatFault.TOO_MANY_MASSES)
    elif camp.squares >= MAX_SQUARES:
        return Illegal(CombatFault.FOUR_SQUARES)
    if camp.hand < CARDS_FOR_SQUARE and not is_mass:
        return Illegal(CombatFault.SQUARE_NEEDS_CARDS)
    return None
