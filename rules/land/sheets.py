"""The land game's charts, which a club may replace with its own."""

from collections.abc import Mapping
from enum import StrEnum

from rules.empires.sheets import Rows, SharedSheet, read_shipped


class Sheet(StrEnum):
    CHIT_MATRIX = "land-chit-matrix"
    COMBAT_CHART = SharedSheet.COMBAT_CHART.value
    COMMANDER_CHART = SharedSheet.COMMANDER_CHART.value
    MORALE = "land-morale"
    PURSUIT_CLASS = "land-pursuit-class"
    PURSUIT_PERCENT = "land-pursuit-percent"


Sheets = Mapping[Sheet, Rows]

SHIPPED: Sheets = {Sheet(name): rows for name, rows in read_shipped("rules.land", Sheet).items()}
