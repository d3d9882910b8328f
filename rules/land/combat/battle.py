"""A day of battle, from the revealed chits to the political points."""

from dataclasses import replace

from rules.dice.pool import D6
from rules.empires.charts import ROUNDS
from rules.land.aftermath import political_points
from rules.land.combat.army import Army, breaks
from rules.land.combat.day import Day, Presence
from rules.land.combat.outcome import (
    Arrival,
    Commitment,
    Fate,
    Outcome,
    Part,
    Pursuit,
    Result,
    Round,
    Standing,
    Strike,
)
from rules.land.combat.pursuit import can_pursue, pursue
from rules.land.combat.questions import ChitsShown, DecideRound, RoundOrders
from rules.land.combat.rolls import Aim, Check
from rules.land.contingents import after_losses, pooled
from rules.land.force import Force
from rules.land.ground import OPEN_GROUND, Ground
from rules.land.house import HouseRules
from rules.land.orders import Orders
from rules.land.troops import NOBODY, Troops
from rules.sides import BySide, Side, by_side
from rules.table import EVERYONE, Party, Table


async def fight(
    table: Table,
    forces: BySide[Force],
    orders: BySide[Orders],
    ground: Ground = OPEN_GROUND,
    house: HouseRules | None = None,
    *,
    players: BySide[Party] | None = None,
    day: int = 1,
) -> Outcome:
    """Fight a day's battle, or raise a `Refusal` if the orders are illegal.

    `players` says whose dice are whose, and who is asked if he decides round by round.
    """
    rules = Day(forces, orders, ground, house or HouseRules(), day)
    return await _Battle(table, rules, players or BySide(EVERYONE, EVERYONE)).fight()


class _Battle:
    def __init__(self, table: Table, day: Day, players: BySide[Party]) -> None:
        self.table, self.day, self.players = table, day, players
        self.deployed = self.armies = by_side(day.deployed)
        self.rounds: list[Round] = []

    async def fight(self) -> Outcome:
        target = self.day.withdrawal_target()
        withdrawal = Check(target, await self._roll("withdraw", Side.DEFENDER)) if target else None
        withdrawn = withdrawal.passed if withdrawal else self.day.withdraws_unopposed
        broken: list[Side] = []
        for number in ROUNDS:
            if withdrawn or broken:
                break
            self.rounds.append(await self._round(number))
            withdrawn = self.rounds[-1].tables is None
            broken = [side for side in Side if self._breaks(side)]
        result = Result.WITHDRAWN if withdrawn else Result.of(broken)
        pursuit = await self._pursue(result.winner) if result.winner else None
        fates = self._fates(result.winner, broken, pursuit)
        day = self.day
        return Outcome(
            result, fates, day.ground, day.number, withdrawal, tuple(self.rounds), pursuit
        )

    async def _round(self, number: int) -> Round:
        day = self.day
        flank = {side: await self._flank(side, number) for side in Side}
        arrived = any(self.armies[side].flank_arrived for side in Side)
        tables = day.tables(number, flank_arrived=arrived)
        if tables is None:
            return Round(number, None, by_side(lambda s: Part(self._standing(s), flank[s])))
        decided = await self._decide(number, by_side(flank.__getitem__))
        arrivals = {s: await self._reinforce(s, number, decided[s]) for s in Side}
        presence = by_side(lambda side: Presence.of(self.armies[side]))
        modifiers = by_side(lambda s: day.modifiers(s, presence[s], presence[s.enemy]))
        guard = {side: await self._commit(side, number, decided[side].shift) for side in Side}
        bombardment = await self._exchange(
            f"round{number}/bombardment",
            by_side(lambda s: day.bombardment(self.armies[s], modifiers[s])),
        )
        fire = await self._exchange(
            f"round{number}/fire",
            by_side(lambda s: day.fire(s, self.armies[s], tables[s], modifiers[s])),
        )
        parts = by_side(
            lambda s: Part(
                self._standing(s), flank[s], arrivals[s], guard[s], bombardment[s], fire[s]
            )
        )
        return Round(number, tables, parts)

    async def _flank(self, side: Side, number: int) -> Check | None:
        if number == 1 or not self.armies[side].awaits_flank:
            return None
        die = await self._roll(f"round{number}/flank", side)
        check = Check(self.day.flank_target(side, number), die)
        if check.passed:
            self._put(side, self.armies[side].with_flank_arrived())
        return check

    async def _decide(self, number: int, flank: BySide[Check | None]) -> dict[Side, RoundOrders]:
        """Take each side's orders for the round, asking those who decide as they go."""
        decided = {
            side: RoundOrders(self.day.ordered_shift(side, number), lose=self.armies[side].lose)
            for side in Side
        }
        asked = {
            side: self._question(side, number, flank, decided[side])
            for side in Side
            if self.day.orders[side].round_by_round
        }
        if asked and number == 1:
            self.table.tell(ChitsShown(self.players, self.day.forces, self.day.chits))
        if asked:
            decided |= await self.table.ask_sealed(self._key(f"round{number}/orders"), asked)
        for side in asked:
            self._put(side, replace(self.armies[side], lose=decided[side].lose))
        return decided

    def _question(
        self, side: Side, number: int, flank: BySide[Check | None], standing: RoundOrders
    ) -> DecideRound:
        day, army = self.day, self.armies[side]
        out = day.groups_out(side, army) if number > 1 else []
        coming = Troops.pooled(day.orders[side].reinforcements[place].troops for place in out)
        max_shift = min(day.house.guard_shift(day.forces[side].nation), (army.field + coming).guard)
        return DecideRound(
            self.players[side],
            side,
            number,
            day.forces,
            day.chits,
            tuple(self.rounds),
            flank,
            by_side(self._standing),
            max_shift,
            len(out),
            standing if standing.shift <= max_shift else replace(standing, shift=0),
        )

    async def _reinforce(self, side: Side, number: int, orders: RoundOrders) -> tuple[Arrival, ...]:
        if number == 1 or not orders.reinforce:
            return ()
        arrivals = []
        for place in self.day.groups_out(side, self.armies[side]):
            die = await self._roll(f"round{number}/group{place + 1}", side)
            check = Check(self.day.group_target(side, place), die)
            if check.passed:
                self._put(side, self.day.reinforced(side, self.armies[side], place))
            group = self.day.orders[side].reinforcements[place]
            arrivals.append(Arrival(place, check, group if check.passed else None))
        return tuple(arrivals)

    async def _commit(self, side: Side, number: int, shift: int) -> Commitment | None:
        before = self.armies[side]
        if not before.can_commit(shift):
            return Commitment(shift, None) if shift else None
        die = await self._roll(f"round{number}/guard", side)
        self._put(side, before.committing(shift, die))
        return Commitment(shift, die, before.field.guard - self.armies[side].field.guard)

    async def _exchange(self, step: str, aims: BySide[Aim | None]) -> dict[Side, Strike | None]:
        """Have both sides shoot. The aims are taken beforehand, so they shoot at once."""
        strikes: dict[Side, Strike | None] = dict.fromkeys(Side)
        for side in Side:
            if aim := aims[side]:
                volley = aim.fire(self.day.house.charts, await self._roll(step, side))
                before = self.armies[side.enemy]
                morale = volley.damage.morale if aim.shakes else None
                self._put(side.enemy, before.hit(volley.factors, morale, self.day.house))
                strikes[side] = Strike(volley, before.field - self.armies[side.enemy].field)
        return strikes

    async def _pursue(self, winner: Side) -> Pursuit | None:
        rounds = len(self.rounds)
        if not can_pursue(self.day, self.armies, winner, rounds):
            return None
        return pursue(self.day, self.armies, winner, rounds, await self._roll("pursuit", winner))

    def _breaks(self, side: Side) -> bool:
        own, enemy = self.armies[side], self.armies[side.enemy]
        return breaks(
            gives_way=own.gives_way, committed_guard=own.shift > 0, enemy_gives_way=enemy.gives_way
        )

    def _fates(
        self, winner: Side | None, broken: list[Side], pursuit: Pursuit | None
    ) -> BySide[Fate]:
        def fate(side: Side) -> Fate:
            army = self.armies[side]
            everyone = self.day.contingents(side, army.joined)
            caught = pursuit.inflicted if pursuit and side is not winner else NOBODY
            lost = pooled(everyone) - army.troops + caught
            return Fate(
                self.day.forces[side],
                self.day.chits[side],
                self.deployed[side].flank,
                after_losses(everyone, lost),
                lost,
                army.corps,
                army.morale,
                army.morale_lost,
                side in broken,
            )

        fates = by_side(fate)
        if winner is None:
            return fates
        points = political_points(fates, winner, self.day.house)
        return by_side(lambda side: replace(fates[side], political_points=points[side]))

    def _standing(self, side: Side) -> Standing:
        army = self.armies[side]
        off_field = NOBODY if army.flank_arrived else army.flank
        return Standing(army.field, off_field, army.morale, army.morale_lost)

    def _put(self, side: Side, army: Army) -> None:
        self.armies = self.armies.replacing(side, army)

    def _key(self, step: str) -> str:
        return f"day{self.day.number}/{step}"

    async def _roll(self, step: str, side: Side) -> int:
        roll = await self.table.roll(self._key(f"{step}/{side}"), D6, self.players[side])
        return roll.faces[0]
