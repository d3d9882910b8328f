"""A battle, from the revealed chits to the hulks."""

from collections.abc import Sequence
from enum import StrEnum

from rules.dice.pool import D6
from rules.naval import charts
from rules.naval.charts import Chit
from rules.naval.combat.fire import Aim, Volley
from rules.naval.combat.losses import sunk_by
from rules.naval.combat.manoeuvre import Attempt, Manoeuvre
from rules.naval.combat.squadron import Squadron
from rules.naval.force import Force
from rules.naval.house import HouseRules
from rules.naval.ships import Ships
from rules.sides import BySide, Side, by_side
from rules.table import EVERYONE, Party, Table
from rules.value import Value


class Result(StrEnum):
    ATTACKER = "attacker"
    DEFENDER = "defender"
    DRAW = "draw"
    EVADED = "evaded"

    @classmethod
    def of(cls, broken: Sequence[Side], *, evaded: bool = False) -> "Result":
        if len(broken) == 1:
            return cls(broken[0].enemy.value)
        return cls.EVADED if evaded else cls.DRAW

    @property
    def winner(self) -> Side | None:
        return next((side for side in Side if side.value == self.value), None)


class Exchange(Value, stored_as="naval.Exchange"):
    """What one side did and suffered in a round's fire."""

    volley: Volley | None
    sunk: Ships
    afloat: Ships
    morale_lost: int
    """The total lost since the battle began."""


class Round(Value, stored_as="naval.Round"):
    number: int
    manoeuvre: Manoeuvre | None
    fire: BySide[Exchange] | None
    """None when the battle was evaded."""
    heavy_double: bool = False


class Pursuit(Value, stored_as="naval.Pursuit"):
    volley: Volley
    sunk: Ships


class Fate(Value, stored_as="naval.Fate"):
    """How the battle ended for one side."""

    force: Force
    chit: Chit
    ships: Ships
    morale: int
    morale_lost: int
    broke: bool
    hulks: int

    @property
    def sunk(self) -> Ships:
        return self.force.ships - self.ships


class Outcome(Value, stored_as="naval.Outcome"):
    result: Result
    fates: BySide[Fate]
    rounds: tuple[Round, ...]
    pursuit: Pursuit | None

    @property
    def winner(self) -> Side | None:
        return self.result.winner

    @property
    def is_undecided(self) -> bool:
        """Whether it was fought to the end with neither side breaking."""
        return self.result is Result.DRAW and not self.fates.attacker.broke

    @property
    def rounds_fired(self) -> int:
        return sum(round_.fire is not None for round_ in self.rounds)


async def fight(
    table: Table,
    forces: BySide[Force],
    chits: BySide[Chit],
    house: HouseRules | None = None,
    players: BySide[Party] | None = None,
    day: int = 1,
) -> Outcome:
    """Fight a day's battle. `players` says whose dice are whose, where the table keeps a record."""
    house = (house or HouseRules()).on_day(day)
    battle = _Battle(table, forces, chits, house, players or BySide(EVERYONE, EVERYONE), day)
    rounds = []
    for number in charts.ROUNDS:
        rounds.append(await battle.fight_round(number))
        if rounds[-1].fire is None or battle.broken:
            break
    return await battle.conclude(tuple(rounds))


class _Battle:
    def __init__(
        self,
        table: Table,
        forces: BySide[Force],
        chits: BySide[Chit],
        house: HouseRules,
        players: BySide[Party],
        day: int,
    ) -> None:
        self.prefix = f"day{day}/" if day > 1 else ""
        self.table, self.chits, self.house, self.players = table, chits, house, players
        self.squadrons = by_side(lambda side: Squadron(forces[side], forces[side].morale(house)))

    @property
    def broken(self) -> list[Side]:
        return [side for side in Side if self.squadrons[side].is_broken]

    async def fight_round(self, number: int) -> Round:
        manoeuvre = await self._manoeuvre(number) if number > 1 else None
        tables = self.house.charts.tables_for(
            self.chits, number, manoeuvre.winner if manoeuvre else None
        )
        if tables is None:
            return Round(number, manoeuvre, None)
        volleys = {side: await self._fire(side, number, tables) for side in Side}
        before = self.squadrons
        after = self.squadrons = by_side(lambda side: _under(volleys[side.enemy], before[side]))
        fire = by_side(
            lambda side: Exchange(
                volleys[side],
                before[side].afloat - after[side].afloat,
                after[side].afloat,
                after[side].morale_lost,
            )
        )
        return Round(number, manoeuvre, fire, tables.heavy_double)

    async def conclude(self, rounds: tuple[Round, ...]) -> Outcome:
        afloat = by_side(lambda side: self.squadrons[side].afloat)
        result = Result.of(self.broken, evaded=rounds[-1].fire is None)
        winner = result.winner
        if winner is None:
            return Outcome(result, self._fates(afloat, None), rounds, None)
        pursuit = await self._pursue(winner)
        if pursuit:
            afloat = afloat.replacing(winner.enemy, afloat[winner.enemy] - pursuit.sunk)
        return Outcome(result, self._fates(afloat, winner), rounds, pursuit)

    async def _manoeuvre(self, number: int) -> Manoeuvre:
        dice = {side: await self._roll(f"round{number}/manoeuvre", side) for side in Side}
        squadrons = self.squadrons
        attempts = by_side(lambda s: Attempt.by(squadrons[s], squadrons[s.enemy], dice[s]))
        return Manoeuvre.judge(self.house.manoeuvre, attempts)

    async def _fire(self, side: Side, number: int, tables: charts.Tables) -> Volley | None:
        aim = Aim.in_battle(self.house, self.squadrons, side, tables)
        return aim.fire(self.house, await self._roll(f"round{number}/fire", side)) if aim else None

    async def _pursue(self, winner: Side) -> Pursuit | None:
        own, fleeing = self.squadrons[winner], self.squadrons[winner.enemy].afloat
        aim = Aim.in_pursuit(self.house, own.afloat, own.morale_lost)
        if own.force.situation.in_port or not (aim and fleeing.total):
            return None
        fired = aim.fire(self.house, await self._roll("pursuit", winner))
        return Pursuit(fired, sunk_by(fired.factors, fleeing, pursuit=True))

    async def _roll(self, step: str, side: Side) -> int:
        return (await self.table.roll(f"{self.prefix}{step}/{side}", D6, self.players[side])).faces[
            0
        ]

    def _fates(self, afloat: BySide[Ships], winner: Side | None) -> BySide[Fate]:
        wrecks = by_side(lambda side: (self.squadrons[side].force.ships - afloat[side]).hulks)

        def fate(side: Side) -> Fate:
            own = self.squadrons[side]
            hulks = sum(wrecks[sunk] for sunk in Side if (winner or sunk) is side)
            return Fate(
                own.force,
                self.chits[side],
                afloat[side],
                own.morale,
                own.morale_lost,
                own.is_broken,
                hulks,
            )

        return by_side(fate)


def _under(fired: Volley | None, target: Squadron) -> Squadron:
    return target.hit(fired.factors, fired.damage.morale) if fired else target
