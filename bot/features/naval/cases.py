"""Naval cases for `umpire resolve` and `umpire odds`."""

from typing import Any, Literal

from bot.cases import Case, Strict
from rules.naval import Chit, Force, HouseRules, fight, muster
from rules.naval.combat.battle import Fate
from rules.naval.odds.forecast import Forecast
from rules.scripted import ScriptedTable
from rules.sides import BySide, Side


class Fleet(Strict):
    nation: str
    ships: str
    chit: Chit
    admiral: str | None = None
    carrying_troops: bool = False

    def force(self) -> Force:
        return muster(
            self.nation, self.ships, self.admiral or "", carrying_troops=self.carrying_troops
        )


class NavalCase(Case):
    game: Literal["naval"]
    attacker: Fleet
    defender: Fleet
    dice: list[int] | None = None

    async def resolve(self) -> dict[str, Any]:
        outcome = await fight(ScriptedTable(self.draw(self.dice)), self._forces(), self._chits())
        sides = {side.value: _fate(outcome.fates[side]) for side in Side}
        return {"result": outcome.result, "rounds": outcome.rounds_fired, **sides}

    async def odds(self) -> dict[str, Any]:
        chances = Forecast(self._forces(), HouseRules()).chances(self._chits())
        return {result.value: float(chance) for result, chance in chances.items()}

    def _forces(self) -> BySide[Force]:
        return BySide(self.attacker.force(), self.defender.force())

    def _chits(self) -> BySide[Chit]:
        return BySide(self.attacker.chit, self.defender.chit)


def _fate(fate: Fate) -> dict[str, Any]:
    return {
        "ships": fate.ships.counts(),
        "morale": fate.morale / 10,
        "morale_lost": fate.morale_lost / 10,
        "hulks": fate.hulks,
    }
