"""Each sheet's columns, and what makes it whole."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.features.naval.sheets import cells, checks
from bot.features.naval.sheets.cells import Reader, morale, one_of, optional, whole
from bot.features.naval.sheets.checks import Check
from bot.features.naval.sheets.topics import Topic
from rules.naval.charts import DIE_ROWS, ROUNDS
from rules.naval.house import MORALES
from rules.naval.sheets import Rows

Key = tuple[str, ...]


@dataclass(frozen=True)
class Layout:
    columns: Mapping[str, Reader]
    key: Key
    """The columns that tell one row from another."""
    checks: tuple[Check, ...] = ()
    tables: tuple[str, ...] = ()
    """The columns that name a table of the combat chart."""

    def key_of(self, row: Mapping[str, str]) -> Key:
        return tuple(row[column] for column in self.key)

    def keyed(self, rows: Rows) -> dict[Key, dict[str, str]]:
        return {self.key_of(row): row for row in rows}


LAYOUTS = {
    Topic.CHIT_MATRIX: Layout(
        {
            "chit_a": cells.chit,
            "chit_b": cells.chit,
            "round": whole(range(ROUNDS[0], ROUNDS[-1] + 1)),
            "manoeuvre_winner": optional(
                one_of(checks.ANY_WINNER, *checks.WINNERS), checks.ANY_WINNER
            ),
            "a_fires_on": optional(cells.table),
            "b_fires_on": optional(cells.table),
            "heavy_double": cells.yes_or_no,
            "evaded": cells.yes_or_no,
        },
        key=checks.MATRIX_KEY,
        checks=(checks.sound_cases, checks.every_case),
        tables=("a_fires_on", "b_fires_on"),
    ),
    Topic.COMBAT_CHART: Layout(
        {
            "table": cells.table,
            "die": whole(DIE_ROWS),
            "casualty_percent": whole(range(101), unit="%"),
            "morale_loss": morale(range(100)),
        },
        key=("table", "die"),
        checks=(checks.every_die,),
        tables=("table",),
    ),
    Topic.COMMANDER_CHART: Layout(
        {"own_tactical": whole(checks.RATINGS)}
        | {f"vs_{rating}": whole(range(-3, 4)) for rating in checks.RATINGS},
        key=("own_tactical",),
        checks=(checks.every_rating,),
    ),
    Topic.PURSUIT_CHART: Layout(
        {"morale_lost_below": morale(range(1, 100)), "table": cells.table},
        key=("morale_lost_below",),
        tables=("table",),
    ),
    Topic.MORALE: Layout(
        {"nation": cells.nation, "morale": morale(MORALES)},
        key=("nation",),
        checks=(checks.every_nation,),
    ),
    Topic.ADMIRALS: Layout(
        {
            "nation": cells.nation,
            "name": cells.name,
            "surname": optional(cells.name),
            "ranks": cells.ranks,
            "year": optional(whole(range(1600, 2000))),
            "trait": optional(cells.trait),
        },
        key=("nation", "name"),
        checks=(checks.few_admirals, checks.distinct_admirals, checks.nameable_admirals),
    ),
    Topic.NAVIES: Layout(
        {"nation": cells.nation}
        | dict.fromkeys(
            ("ships_of_the_line", "heavy_ships", "frigates", "transports"),
            optional(whole(range(251)), "0"),
        ),
        key=("nation",),
    ),
}
