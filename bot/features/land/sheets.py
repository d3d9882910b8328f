"""/land sheet: the columns of each land sheet, declared to the shared upload."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from itertools import product

import discord
from discord import app_commands

from bot.features.empires.sheets import cells
from bot.features.empires.sheets.cells import dash_for_zero, morale, whole
from bot.features.empires.sheets.layouts import COMBAT_CHART, COMMANDER_CHART, Layout
from bot.features.empires.sheets.pages import SheetPages, replacement_text
from bot.features.empires.sheets.rulings import ReplaceSheet
from bot.features.land.wording.names import SHEET_WORDS
from bot.gateway import Call, choices, route
from bot.i18n import N_
from bot.message import Note, Words
from bot.screens import GameNumber, Scene, describes, game_command
from rules.empires.charts import DIE_ROWS, RATINGS, ROUNDS
from rules.empires.sheets import NumberedRows, WrongCell
from rules.land import Chit, HouseRules
from rules.land.combat.army import GUARD_COSTS
from rules.land.combat.day import LEVELS
from rules.land.countries import Country, read_country
from rules.land.sheets import SHIPPED, Sheet
from rules.land.troops import ARMS

_ROUND = whole(range(ROUNDS[0], ROUNDS[-1] + 1))
_CLASSES = range(1, 7)
_CASE = ("attacker_chit", "defender_chit", "river", "round", "flank_arrived")
_CASES = [tuple(row[column] for column in _CASE) for row in SHIPPED[Sheet.CHIT_MATRIX]]
_TABLES = [f"{casualty}-{morale}" for casualty, morale in product(LEVELS, repeat=2)]


class MatrixFault(Enum):
    NO_SUCH_CASE = auto()


MATRIX_FAULT_WORDS = Words(
    {MatrixFault.NO_SUCH_CASE: N_("The shipped matrix has no such row. Change only the tables.")}
)


def _yes_no_or_any(cell: str) -> str:
    return "any" if cell.casefold() == "any" else cells.yes_or_no(cell)


def _strange_cases(rows: NumberedRows) -> Iterator[WrongCell]:
    for number, row in rows.items():
        if tuple(row[column] for column in _CASE) not in _CASES:
            yield WrongCell((number, _CASE[0]), MatrixFault.NO_SUCH_CASE)


LAYOUTS = {
    Sheet.CHIT_MATRIX: Layout(
        {
            "attacker_chit": partial(cells.member_of, Chit),
            "defender_chit": partial(cells.member_of, Chit),
            "river": _yes_no_or_any,
            "round": _ROUND,
            "flank_arrived": _yes_no_or_any,
            "attacker_fires_on": cells.table,
            "defender_fires_on": cells.table,
        },
        key=_CASE,
        tables=("attacker_fires_on", "defender_fires_on"),
        check=_strange_cases,
        required=lambda rows: _CASES,
    ),
    # Terrain and the guard can shift the fire to any table.
    Sheet.COMBAT_CHART: replace(
        COMBAT_CHART,
        required=lambda rows: [*product(_TABLES, DIE_ROWS), *COMBAT_CHART.required(rows)],
    ),
    Sheet.COMMANDER_CHART: COMMANDER_CHART,
    Sheet.MORALE: Layout(
        {"nation": partial(cells.member_of, Country, read=read_country)}
        | {column: morale(range(1, 100)) for column in SHIPPED[Sheet.MORALE][0] if column in ARMS}
        | dict.fromkeys(("strategic", "tactical"), whole(RATINGS))
        | {"guard_shift": dash_for_zero(whole(range(max(GUARD_COSTS) + 1)))},
        key=("nation",),
        required=lambda rows: product(Country),
    ),
    Sheet.PURSUIT_CLASS: Layout(
        {"rounds": _ROUND}
        | {f"lost_{n}": dash_for_zero(whole(range(_CLASSES.stop))) for n in range(5)},
        key=("rounds",),
        required=lambda rows: product(ROUNDS),
    ),
    Sheet.PURSUIT_PERCENT: Layout(
        {"class": whole(_CLASSES)}
        | {f"die_{n}": dash_for_zero(whole(range(301), unit="%")) for n in DIE_ROWS[1:]},
        key=("class",),
        required=lambda rows: product(_CLASSES),
    ),
}


class ReplaceLandSheet(ReplaceSheet, stored_as="land.ReplaceSheet"):
    topic: Sheet

    house_rules = HouseRules
    layouts = LAYOUTS


@describes
def _replaced(ruling: ReplaceLandSheet, scene: Scene) -> str:
    return replacement_text(ruling)


@route("land-sheet-restore")
async def restore(call: Call, game_id: int, topic: Sheet) -> Note:
    return await PAGES.restore(call, game_id, topic)


@route("land-sheet-confirm")
async def confirm(call: Call, game_id: int, token: str) -> Note:
    return await PAGES.confirm(call, game_id, token)


PAGES: SheetPages = SheetPages(
    ReplaceLandSheet,
    restore,
    confirm,
    N_("To replace it, edit it in a spreadsheet and give it to `/land sheet` as the `file`."),
)


@game_command(
    "sheet",
    N_("Download a chart or list, or replace it with your club's own"),
    which=N_("Which sheet"),
    file=N_("Your own, as CSV or .xlsx"),
)
@app_commands.choices(which=choices(SHEET_WORDS))
async def sheet(
    call: Call, which: str, file: discord.Attachment | None = None, game: GameNumber = None
) -> Note:
    return await PAGES.show(call, Sheet(which), file, game)
