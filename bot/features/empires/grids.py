"""Tables of the combat chart, narrow enough for a phone."""

from collections.abc import Iterator

from bot.features.empires.words import tenths
from bot.i18n import _
from bot.message import Note, small
from rules.empires.charts import DIE_ROWS, CombatCharts

_TABLES_ABREAST = 2
"""More would scroll sideways on a phone."""


def grids(tables: list[str], in_force: CombatCharts) -> Note:
    key = _(
        "Each row is a die roll, after its modifiers. It gives the enemy's loss, as a share of the "
        "firer's factors, and then the morale that he loses."
    )
    return Note(small(key) if tables else None, *_grids(tables, in_force))


def _grids(tables: list[str], in_force: CombatCharts) -> Iterator[str]:
    for start in range(0, len(tables), _TABLES_ABREAST):
        abreast = tables[start : start + _TABLES_ABREAST]
        lines = [" " + "".join(f"{table:>9}" for table in abreast)]
        for row in DIE_ROWS:
            cells = (in_force.damage(table, row) for table in abreast)
            lines.append(f"{row}" + "".join(f"{c.percent:>4}% {tenths(c.morale)}" for c in cells))
        yield "```\n{}\n```".format("\n".join(lines))
