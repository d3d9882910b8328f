"""The columns and checks of each naval sheet."""

from functools import partial
from itertools import product

from bot.features.empires.sheets import cells
from bot.features.empires.sheets.cells import morale, one_of, optional, whole
from bot.features.empires.sheets.layouts import COMBAT_CHART, COMMANDER_CHART, Layout
from rules.empires.charts import ROUNDS
from rules.empires.nations import Nation
from rules.naval import Chit, sheet_checks
from rules.naval.admirals import Trait
from rules.naval.charts import ANY_WINNER, WINNERS
from rules.naval.house import MORALES
from rules.naval.sheets import NAVY_COLUMNS, Topic

LAYOUTS = {
    Topic.CHIT_MATRIX: Layout(
        {
            "chit_a": partial(cells.member_of, Chit),
            "chit_b": partial(cells.member_of, Chit),
            "round": whole(range(ROUNDS[0], ROUNDS[-1] + 1)),
            "manoeuvre_winner": optional(one_of(ANY_WINNER, *WINNERS), ANY_WINNER),
            "a_fires_on": optional(cells.table),
            "b_fires_on": optional(cells.table),
            "heavy_double": cells.yes_or_no,
            "evaded": cells.yes_or_no,
        },
        key=("chit_a", "chit_b", "round", "manoeuvre_winner"),
        tables=("a_fires_on", "b_fires_on"),
        check=sheet_checks.check_matrix,
        required=sheet_checks.matrix_cases,
    ),
    Topic.COMBAT_CHART: COMBAT_CHART,
    Topic.COMMANDER_CHART: COMMANDER_CHART,
    Topic.PURSUIT_CHART: Layout(
        {"morale_lost_below": morale(range(1, 100)), "table": cells.table},
        key=("morale_lost_below",),
        tables=("table",),
    ),
    Topic.MORALE: Layout(
        {"nation": cells.nation, "morale": morale(MORALES)},
        key=("nation",),
        required=lambda rows: product(Nation),
    ),
    Topic.ADMIRALS: Layout(
        {
            "nation": cells.nation,
            "name": sheet_checks.read_name,
            "surname": optional(sheet_checks.read_name),
            "ranks": sheet_checks.read_ranks,
            "year": optional(whole(range(1600, 2000))),
            "trait": optional(one_of(*(each.value for each in Trait))),
        },
        key=("nation", "name"),
        complete=sheet_checks.with_surname,
        check=sheet_checks.check_admirals,
    ),
    Topic.NAVIES: Layout(
        {"nation": cells.nation} | dict.fromkeys(NAVY_COLUMNS, optional(whole(range(251)), "0")),
        key=("nation",),
    ),
}
