"""The charts and lists that a club may replace with its own."""

from collections.abc import Mapping
from enum import StrEnum

from rules.data_files import read_chart

Rows = tuple[dict[str, str], ...]


class Sheet(StrEnum):
    CHIT_MATRIX = "chit-matrix"
    COMBAT_CHART = "combat-chart"
    COMMANDER_CHART = "commander-chart"
    PURSUIT_CHART = "pursuit-chart"
    ADMIRALS = "admirals"
    NAVIES = "navies"


Sheets = Mapping[Sheet, Rows]
"""A club's own, spelt exactly as the files in data/ are."""

_SHIPPED = {sheet: tuple(read_chart("rules.naval", sheet)) for sheet in Sheet}


def rows_of(sheet: Sheet, replaced: Sheets) -> Rows:
    return replaced.get(sheet, _SHIPPED[sheet])
