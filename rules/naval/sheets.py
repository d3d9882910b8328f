"""The naval game's charts and lists, which a club may replace with its own."""

from collections.abc import Mapping
from enum import StrEnum

from rules.empires.sheets import Rows, SharedSheet, read_shipped


class Sheet(StrEnum):
    CHIT_MATRIX = "chit-matrix"
    COMBAT_CHART = SharedSheet.COMBAT_CHART.value
    COMMANDER_CHART = SharedSheet.COMMANDER_CHART.value
    PURSUIT_CHART = "pursuit-chart"
    ADMIRALS = "admirals"
    NAVIES = "navies"


class Topic(StrEnum):
    """What a club can upload: each `Sheet`, and the national morale, which is kept as settings."""

    CHIT_MATRIX = Sheet.CHIT_MATRIX.value
    COMBAT_CHART = Sheet.COMBAT_CHART.value
    COMMANDER_CHART = Sheet.COMMANDER_CHART.value
    PURSUIT_CHART = Sheet.PURSUIT_CHART.value
    MORALE = "national-morale"
    ADMIRALS = Sheet.ADMIRALS.value
    NAVIES = Sheet.NAVIES.value


Sheets = Mapping[Sheet, Rows]
"""The sheets that a club has replaced."""

NAVY_COLUMNS = ("ships_of_the_line", "heavy_ships", "frigates", "transports")

_SHIPPED = read_shipped("rules.naval", Sheet)


def rows_of(sheet: Sheet, replaced: Sheets) -> Rows:
    return replaced.get(sheet, _SHIPPED[sheet])
