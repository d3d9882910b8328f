"""Each side's wins over a series of battles."""

from dataclasses import field, replace
from typing import TypeVar

from rules.state import Figure, OpenState
from rules.table import Party

S = TypeVar("S", bound="Series")


class Series(OpenState):
    wins: dict[Party, int] = field(default_factory=dict)


class Wins(Figure, stored_as="naval.Wins"):
    def read(self, state: Series) -> int:
        return state.wins.get(self.side, 0)

    def written(self, state: S, value: int) -> S:
        return replace(state, wins=state.wins | {self.side: value})
