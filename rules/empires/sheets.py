"""Sheets: the charts and lists that ship with a game, and that a club may replace with its own."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from enum import Enum, StrEnum
from typing import Any, ClassVar, Self

from rules.data_files import read_chart
from rules.refusals import Illegal
from rules.state import GameState
from rules.value import Value

Row = dict[str, str]
"""Cells by column, spelt exactly as in the shipped files."""
Rows = tuple[Row, ...]
NumberedRows = Mapping[int, Row]
"""The rows of an uploaded sheet, each under its row number in the file."""


class SharedSheet(StrEnum):
    """The sheets that battles use both by land and by sea."""

    COMBAT_CHART = "combat-chart"
    COMMANDER_CHART = "commander-chart"


def read_shipped(package: str, sheets: Iterable[str]) -> dict[str, Rows]:
    """Read a game's sheets from its package's data folder, and the shared ones from this one's."""
    return {
        sheet: tuple(read_chart("rules.empires" if sheet in set(SharedSheet) else package, sheet))
        for sheet in sheets
    }


class WrongCell(Illegal):
    """A refusal of an uploaded sheet that says which cell is at fault."""

    def __init__(self, cell: tuple[int, str], reason: Enum, **facts: object) -> None:
        super().__init__(reason, **facts)
        self.row, self.column = cell


class ClubRules(Value, ABC):
    """House rules that hold a club's own sheets. With no arguments, they hold the shipped ones."""

    for_campaign: ClassVar[bool] = False

    @abstractmethod
    def rows(self, topic: str) -> Rows:
        """Return the sheet in force."""

    @abstractmethod
    def adopting(self, topic: str, rows: Rows) -> Self:
        """Return these rules with one sheet replaced."""

    @classmethod
    def shipped(cls, topic: str) -> Rows:
        return cls().rows(topic)

    def tables(self) -> set[str]:
        """Return the names of the combat chart's tables."""
        return {row["table"] for row in self.rows(SharedSheet.COMBAT_CHART)}


class Refittable(GameState):
    """A game's state that depends on the sheets, and so must be adjusted when one is replaced."""

    @abstractmethod
    def refitted(self, old: Any, new: Any, *, anything_waits: bool) -> GameState:
        """Return the state under the new house rules, or raise a `Refusal`."""
