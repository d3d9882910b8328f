"""How a sheet is laid out and checked, and the layouts of the two shared charts."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import product

from bot.features.empires.sheets.cells import Reader, dash_for_zero, morale, table, whole
from rules.empires.charts import DIE_ROWS, RATINGS
from rules.empires.sheets import NumberedRows, Row, Rows, WrongCell

Key = tuple[str, ...]


@dataclass(frozen=True)
class Layout:
    columns: Mapping[str, Reader]
    key: Key
    """The columns that tell one row from another."""
    tables: tuple[str, ...] = ()
    """The columns that name a table of the combat chart."""
    complete: Callable[[Row], Row] = dict
    """Fills in a row's empty cells from its others."""
    check: Callable[[NumberedRows], Iterable[WrongCell]] = lambda rows: ()
    """Gives each cell that does not agree with another."""
    required: Callable[[Rows], Iterable[Iterable[object]]] = lambda rows: ()
    """Gives the keys that must all have a row, so that no battle looks up what is not there."""

    def key_of(self, row: Row) -> Key:
        return tuple(row[column] for column in self.key)

    def keyed(self, rows: Rows) -> dict[Key, Row]:
        return {self.key_of(row): row for row in rows}


COMBAT_CHART = Layout(
    {
        "table": table,
        "die": whole(DIE_ROWS),
        "casualty_percent": dash_for_zero(whole(range(101), unit="%")),
        "morale_loss": dash_for_zero(morale(range(100))),
    },
    key=("table", "die"),
    tables=("table",),
    required=lambda rows: product((row["table"] for row in rows), DIE_ROWS),
)
COMMANDER_CHART = Layout(
    {"own_tactical": whole(RATINGS)}
    | {f"vs_{rating}": dash_for_zero(whole(range(-3, 4))) for rating in RATINGS},
    key=("own_tactical",),
    required=lambda rows: product(RATINGS),
)
