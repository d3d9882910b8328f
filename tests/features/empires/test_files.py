"""The upload serves a game that is not the naval one."""

from dataclasses import field, replace

import pytest

from bot.errors import Refused
from bot.features.empires.sheets import cells, files
from bot.features.empires.sheets.layouts import COMBAT_CHART, Layout
from rules.empires.sheets import ClubRules, Rows, SharedSheet, read_shipped

SHIPPED = read_shipped("no.such.game", SharedSheet) | {"sieges": ({"wall": "1", "table": "1-1"},)}
SIEGES = Layout(
    {"wall": cells.whole(range(3)), "table": cells.table},
    key=("wall",),
    tables=("table",),
    required=lambda rows: [[1]],
)


class SiegeRules(ClubRules):
    sheets: dict[str, Rows] = field(default_factory=dict)

    def rows(self, topic):
        return (SHIPPED | self.sheets)[topic]

    def adopting(self, topic, rows):
        return replace(self, sheets=self.sheets | {topic: rows})


@pytest.mark.parametrize(("topic", "layout"), [("sieges", SIEGES), ("combat-chart", COMBAT_CHART)])
def test_its_own_sheet_and_a_shared_one_are_read_back(topic, layout):
    data = files.write(layout, SHIPPED[topic])
    assert files.read(topic, layout, data, SiegeRules()).rows == SHIPPED[topic]


@pytest.mark.parametrize(
    ("row", "cause"), [("1,T9-9", "no such table"), ("2,T1-1", "missing: `wall = 1`")]
)
def test_its_own_sheet_is_checked(row, cause):
    with pytest.raises(Refused, match=cause):
        files.read("sieges", SIEGES, f"wall,table\n{row}".encode(), SiegeRules())
