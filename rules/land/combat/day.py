"""The rules that follow from a day's forces, orders and ground. Play and the odds both ask here."""

from collections.abc import Collection
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from rules.empires.charts import BEST_BONUS, MORALE_A_DAY, ROUNDS
from rules.land.chits import ASSAULTS, COUNTERATTACKS, Chit, detaches
from rules.land.combat.army import Army
from rules.land.combat.rolls import Aim, Cause, Modifiers, Target, listed
from rules.land.contingents import Contingent
from rules.land.countries import Country
from rules.land.faults import LandFault
from rules.land.force import Force
from rules.land.ground import Ground, Terrain
from rules.land.house import HouseRules
from rules.land.leaders import Leader
from rules.land.orders import Orders
from rules.land.troops import NOBODY
from rules.refusals import Illegal
from rules.sides import BySide, Side, by_side
from rules.value import Value

NATIONAL_MORALE = 10
BOMBARDMENT_TABLE = "5-5"
LEVELS = range(1, 6)


class Presence(NamedTuple):
    """All that the die modifiers depend on in an army."""

    corps: int
    cavalry: int
    is_all_cavalry: bool

    @classmethod
    def of(cls, army: Army) -> "Presence":
        return cls(army.corps, army.field.cavalry, army.field.is_all_cavalry)


class Day(Value):
    forces: BySide[Force]
    orders: BySide[Orders]
    ground: Ground
    house: HouseRules
    number: int = 1

    def __post_init__(self) -> None:
        if self.number < 1:
            raise Illegal(LandFault.NO_SUCH_DAY)
        for side in Side:
            self.orders[side].check(side, self.forces[side], self.house)

    @cached_property
    def chits(self) -> BySide[Chit]:
        return by_side(lambda side: self.orders[side].chit)

    @cached_property
    def leaders(self) -> BySide[Leader]:
        stand_in = self.house.charts.stand_in
        return by_side(lambda side: self.forces[side].leader or stand_in(self.forces[side].nation))

    @property
    def withdraws_unopposed(self) -> bool:
        return self.chits == BySide(Chit.PROBE, Chit.WITHDRAW)

    def deployed(self, side: Side) -> Army:
        force, orders = self.forces[side], self.orders[side]
        flank = orders.flank_of(force) if detaches(side, self.chits) else NOBODY
        return Army(force.troops - flank, flank, force.corps, self._morale(side, ()), orders.lose)

    def contingents(self, side: Side, joined: Collection[int]) -> list[Contingent]:
        """Return everyone who has come to the battle, whether lost since or not."""
        groups = [self.orders[side].reinforcements[place] for place in sorted(joined)]
        return [*self.forces[side].contingents, *(c for each in groups for c in each.contingents)]

    def withdrawal_target(self) -> Target | None:
        """Return what the defender must roll to withdraw at once, or None if he does not roll."""
        if self.chits.defender is not Chit.WITHDRAW or self.withdraws_unopposed:
            return None
        mounted = by_side(lambda side: self.forces[side].troops.is_all_cavalry)
        amounts = {
            Cause.ENEMY_CHIT: self.chits.attacker in (Chit.OUTFLANK, Chit.ECHELON),
            Cause.CAVALRY: self.house.cavalry_bonuses and mounted.defender and not mounted.attacker,
        }
        return Target(self.leaders.defender.strategic, listed(amounts))

    def flank_target(self, side: Side, number: int) -> Target:
        amounts = {
            Cause.LAST_ROUND: 2 * (number == ROUNDS[-1]),
            Cause.ENEMY_CHIT: self.chits[side.enemy] is Chit.DEFEND,
            Cause.TERRAIN: -self.ground.terrain.is_rough,
        }
        return Target(self.leaders[side].strategic, listed(amounts))

    def groups_out(self, side: Side, army: Army) -> list[int]:
        places = range(len(self.orders[side].reinforcements))
        return [place for place in places if place not in army.joined]

    def group_target(self, side: Side, place: int) -> Target:
        group = self.orders[side].reinforcements[place]
        return Target(group.strategic, listed({Cause.TERRAIN: -group.terrain.is_rough}))

    def reinforced(self, side: Side, army: Army, place: int) -> Army:
        group, joined = self.orders[side].reinforcements[place], army.joined | {place}
        counted = joined if self.house.reinforcements_change_morale else ()
        return replace(
            army,
            main=army.main + group.troops,
            corps=army.corps + group.corps,
            morale=self._morale(side, counted),
            joined=joined,
        )

    def modifiers(self, side: Side, own: Presence, enemy: Presence) -> Modifiers:
        amounts: dict[Cause, int] = {}
        if not (self.chits.attacker in ASSAULTS and self.chits.defender is Chit.DEFEND):
            amounts[Cause.LEADER] = self.house.charts.commander_modifier(
                self.leaders[side].tactical_with(own.corps),
                self.leaders[side.enemy].tactical_with(enemy.corps),
            )
        if self.house.cavalry_bonuses and not (own.is_all_cavalry and enemy.is_all_cavalry):
            amounts[Cause.CAVALRY] = own.cavalry > 0 and own.cavalry >= 2 * enemy.cavalry
        if self.chits[side] is Chit.CORDON and self.chits[side.enemy] is Chit.ECHELON:
            amounts[Cause.NATION] = self.forces[side].nation is Country.AUSTRIA
        amounts[Cause.CAP] = min(BEST_BONUS - sum(amounts.values()), 0)
        return listed(amounts)

    def ordered_shift(self, side: Side, number: int) -> int:
        guard = self.orders[side].guard
        return guard.shift if guard and guard.round == number else 0

    def bombardment(self, army: Army, modifiers: Modifiers) -> Aim | None:
        guns = army.field.artillery
        if not (guns and self.house.bombardment) or self.ground.terrain is Terrain.MARSH:
            return None
        return Aim(BOMBARDMENT_TABLE, guns, modifiers, shakes=False)

    def tables(self, number: int, *, flank_arrived: bool) -> BySide[str] | None:
        """Return a round's tables before any shift, or None if the defender has withdrawn."""
        river = self.ground.river
        if number > 1 and self.chits == BySide(Chit.OUTFLANK, Chit.WITHDRAW) and not flank_arrived:
            return None
        return self.house.charts.tables_for(
            self.chits, number, river=river, flank_arrived=flank_arrived
        )

    def fire(self, side: Side, army: Army, table: str, modifiers: Modifiers) -> Aim | None:
        if not army.strength:
            return None
        terrain = self.ground.terrain
        casualty, morale = map(int, table.split("-"))
        casualty -= terrain.is_rough and (terrain is not Terrain.MOUNTAIN or side is Side.ATTACKER)
        morale += (terrain in (Terrain.DESERT, Terrain.MARSH)) + army.shift
        return Aim(f"{_held(casualty)}-{_held(morale)}", army.strength, modifiers)

    def _morale(self, side: Side, joined: Collection[int]) -> int:
        everyone, charts = self.contingents(side, joined), self.house.charts
        total = sum(charts.morale_sum(each.nation, each.troops) for each in everyone)
        mean = -(-total // sum(each.troops.total for each in everyone))
        tiredness = MORALE_A_DAY * (self.number - 1) * self.house.days_tire
        bonus = national_morale(self.forces[side].nation, side, self.chits)
        return max(mean + bonus - tiredness, 0)


def national_morale(nation: Country, side: Side, chits: BySide[Chit]) -> int:
    """Return the morale that Turkey or Russia gains under the chits with which it fights best."""
    if nation is Country.TURKEY:
        return NATIONAL_MORALE * (chits.attacker in ASSAULTS and chits.defender in COUNTERATTACKS)
    stands_firm = chits[side] is Chit.DEFEND and chits.attacker in (*ASSAULTS, Chit.PROBE)
    return NATIONAL_MORALE * (nation is Country.RUSSIA and stands_firm)


def _held(level: int) -> int:
    return min(max(level, LEVELS[0]), LEVELS[-1])
