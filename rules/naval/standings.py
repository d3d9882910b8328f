"""Each side's wins and hulks over a series of battles."""

from collections.abc import Sequence
from dataclasses import field, replace

from rules.empires.series import Series, Wins
from rules.state import Figure
from rules.table import Change, Party


class Standings(Series, stored_as="naval.Standings"):
    hulks: dict[Party, int] = field(default_factory=dict)

    def figures(self, sides: Sequence[Party]) -> Sequence[Figure]:
        return [kind(side) for side in sides for kind in (Wins, Hulks)]


class Hulks(Figure, stored_as="naval.Hulks"):
    def read(self, state: Standings) -> int:
        return state.hulks.get(self.side, 0)

    def written(self, state: Standings, value: int) -> Standings:
        return replace(state, hulks=state.hulks | {self.side: value})


class Spoils(Change):
    winner: Party | None
    hulks: dict[Party, int]

    def apply(self, state: Standings) -> Standings:
        gains: dict[Wins | Hulks, int] = {Hulks(side): n for side, n in self.hulks.items()}
        if self.winner:
            gains[Wins(self.winner)] = 1
        for figure, gain in gains.items():
            state = figure.written(state, figure.read(state) + gain)
        return state
