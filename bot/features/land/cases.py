"""Land cases for `umpire resolve` and `umpire odds`."""

from typing import Any, Literal

from bot.cases import Case, Strict
from rules.land import (
    Chit,
    Force,
    Ground,
    Guard,
    Orders,
    Terrain,
    fight,
    muster,
    read_loss_order,
    read_troops,
    reinforcement,
)
from rules.land.combat.outcome import Fate
from rules.land.odds.forecast import chances
from rules.scripted import ScriptedTable
from rules.sides import BySide, Side


class GuardOrder(Strict):
    round: int
    shift: int


class Group(Strict):
    troops: str
    strategic: int
    corps: int = 1
    terrain: Terrain = Terrain.CLEAR


class Army(Strict):
    nation: str
    troops: str
    chit: Chit
    corps: int = 1
    leader: str | None = None
    cavalry_leader: bool = False
    flank: str | None = None
    lose: str | None = None
    guard: GuardOrder | None = None
    reinforcements: list[Group] | None = None

    def force(self) -> Force:
        leader, mounted = self.leader or "", self.cavalry_leader
        return muster(self.nation, self.troops, leader, corps=self.corps, cavalry_leader=mounted)

    def orders(self) -> Orders:
        return Orders(
            self.chit,
            None if self.flank is None else read_troops(self.flank),
            read_loss_order(self.lose or ""),
            Guard(self.guard.round, self.guard.shift) if self.guard else None,
            tuple(
                reinforcement(self.nation, g.troops, g.strategic, corps=g.corps, terrain=g.terrain)
                for g in self.reinforcements or ()
            ),
        )


class LandCase(Case):
    game: Literal["land"]
    attacker: Army
    defender: Army
    terrain: Terrain = Terrain.CLEAR
    river: bool = False
    day: int = 1
    dice: list[int] | None = None

    async def resolve(self) -> dict[str, Any]:
        table = ScriptedTable(self.draw(self.dice))
        outcome = await fight(table, *self._battle(), day=self.day)
        sides = {side.value: _fate(outcome.fates[side]) for side in Side}
        return {"result": outcome.result, "rounds": outcome.rounds_fought, **sides}

    async def odds(self) -> dict[str, Any]:
        found = chances(*self._battle(), day=self.day)
        return {result.value: float(chance) for result, chance in found.items()}

    def _battle(self) -> tuple[BySide[Force], BySide[Orders], Ground]:
        return (
            BySide(self.attacker.force(), self.defender.force()),
            BySide(self.attacker.orders(), self.defender.orders()),
            Ground(self.terrain, self.river),
        )


def _fate(fate: Fate) -> dict[str, Any]:
    return {
        "troops": fate.troops.counts(),
        "lost": fate.lost.total,
        "morale": fate.morale / 10,
        "morale_lost": fate.morale_lost / 10,
        "political_points": fate.political_points,
    }
