"""An attack as declared, and whether it may be made."""

from rules.ccn.combat.count import MELEE, Count, count_dice, own_terms, reach
from rules.ccn.combat.surroundings import Surroundings
from rules.ccn.faults import CombatFault
from rules.ccn.terrain import Ground
from rules.ccn.troops import Arm
from rules.ccn.units import Tactic, Unit
from rules.refusals import Illegal
from rules.sides import BySide, Side
from rules.value import Value

MAX_BATTERIES = 6


class Battery(Value, stored_as="ccn.Battery"):
    """Guns that join a melee."""

    unit: Unit
    range: int
    ground: Ground = Ground()
    target_ground: Ground | None = None
    """The target's ground as these guns see it, if works make it differ from the melee's."""


class Attack(Value, stored_as="ccn.Attack"):
    units: BySide[Unit]
    range: int = MELEE
    batteries: tuple[Battery, ...] = ()
    is_bonus: bool = False
    """Whether it is the melee that follows a breakthrough."""

    @property
    def is_melee(self) -> bool:
        return self.range == MELEE

    @property
    def is_charge_on_infantry(self) -> bool:
        return (self.units.attacker.arm, self.units.defender.arm) == (Arm.CAVALRY, Arm.INFANTRY)

    def counts(self, field: Surroundings) -> tuple[Count, ...]:
        """The attacking unit's dice, then each battery's."""
        target, into = self.units.defender, field.ground(Side.DEFENDER)
        return (
            count_dice(self.units.attacker, field.ground(Side.ATTACKER), target, into, self.range),
            *(
                count_dice(guns.unit, guns.ground, target, guns.target_ground or into, guns.range)
                for guns in self.batteries
            ),
        )

    def check(self, field: Surroundings) -> None:
        """Raise `Illegal` if a rule forbids this attack."""
        attacker, target = self.units.attacker, self.units.defender
        for side in Side:
            _check_place(self.units[side], field.ground(side))
        if target.arm is Arm.LEADER and not self.is_melee:
            raise Illegal(CombatFault.FIRE_AT_LEADER)
        _check_shot(attacker, field.ground(Side.ATTACKER), self.range)
        if not self.batteries and sum(t.dice for t in own_terms(attacker, target, self.range)) <= 0:
            raise Illegal(CombatFault.NO_DICE)
        if attacker.tactic is Tactic.FIRE_AND_HOLD and self.is_melee:
            raise Illegal(CombatFault.CARD_FORBIDS, card=attacker.tactic)
        self._check_batteries()
        if not any(count.dice for count in self.counts(field)):
            raise Illegal(CombatFault.NO_DICE)

    def _check_batteries(self) -> None:
        attacker, target = self.units.attacker, self.units.defender
        if len(self.batteries) > MAX_BATTERIES:
            raise Illegal(CombatFault.TOO_MANY_BATTERIES, limit=MAX_BATTERIES)
        for guns in self.batteries:
            if not self.is_melee or attacker.arm is Arm.ARTILLERY or target.arm is Arm.LEADER:
                raise Illegal(CombatFault.NO_COMBINED_ARMS)
            if guns.unit.arm is not Arm.ARTILLERY:
                raise Illegal(CombatFault.NOT_A_BATTERY)
            _check_place(guns.unit, guns.ground)
            _check_shot(guns.unit, guns.ground, guns.range)


def _check_place(unit: Unit, ground: Ground) -> None:
    unit.check()
    if unit.arm is Arm.ARTILLERY and not ground.terrain.admits_guns:
        raise Illegal(CombatFault.CLOSED_TO_GUNS, terrain=ground.terrain)
    if unit.in_square and not ground.terrain.admits_square:
        raise Illegal(CombatFault.NO_SQUARE_HERE, terrain=ground.terrain)


def _check_shot(unit: Unit, ground: Ground, range_: int) -> None:
    if unit.arm is Arm.LEADER:
        raise Illegal(CombatFault.LEADERS_DO_NOT_BATTLE)
    if unit.arm is Arm.CAVALRY and range_ > MELEE:
        raise Illegal(CombatFault.CAVALRY_FIRES)
    melee_only = unit.tactic in (Tactic.BAYONET_CHARGE, Tactic.COLD_STEEL)
    if unit.tactic and (not unit.can_be_ordered_by(unit.tactic) or (melee_only and range_ > MELEE)):
        raise Illegal(CombatFault.CARD_FORBIDS, card=unit.tactic)
    if unit.moved:
        _check_move(unit, ground)
    if not MELEE <= range_ <= reach(unit):
        raise Illegal(CombatFault.OUT_OF_RANGE, kind=unit.troops.kind, reach=reach(unit))


def _check_move(unit: Unit, ground: Ground) -> None:
    if unit.in_square:
        raise Illegal(CombatFault.SQUARE_MOVED)
    if not unit.troops.profile.battle_move:
        raise Illegal(CombatFault.FOOT_GUNS_MOVED)
    if unit.tactic and not unit.battle_move:
        raise Illegal(CombatFault.CARD_FORBIDS, card=unit.tactic)
    if unit.moved > unit.battle_move:
        raise Illegal(CombatFault.MOVED_TOO_FAR, kind=unit.troops.kind, most=unit.battle_move)
    if unit.arm is Arm.ARTILLERY and unit.blocks == 1:
        raise Illegal(CombatFault.LAST_GUN_MOVED)
    if not ground.terrain.lets_battle_on_entry(unit.troops):
        raise Illegal(CombatFault.JUST_ENTERED, kind=unit.troops.kind, terrain=ground.terrain)
