"""The settings: points on which the sources are silent. Morale is in tenths throughout."""

from dataclasses import field, replace
from enum import StrEnum
from functools import cached_property
from typing import Self

from rules.empires.charts import MORALE_A_DAY, in_tenths, spelt_tenths
from rules.empires.nations import Nation
from rules.empires.sheets import ClubRules, Rows
from rules.naval.admirals import LIST, Commission, commissions
from rules.naval.charts import STANDARD, Charts
from rules.naval.sheets import Sheet, Topic, rows_of

MORALES = range(10, 61)


class ManoeuvreRule(StrEnum):
    CHECK = "check"
    OPPOSED = "opposed"


class HouseRules(ClubRules, stored_as="naval.HouseRules"):
    manoeuvre: ManoeuvreRule = ManoeuvreRule.CHECK
    national_modifiers: bool = False
    british_morale: int = 40
    other_morale: int = 30
    national_morale: dict[Nation, int] = field(default_factory=dict)
    """Exceptions to `other_morale`."""
    sheets: dict[Sheet, Rows] = field(default_factory=dict)
    bonus_capped: bool = True
    further_days: bool = False

    def on_day(self, day: int) -> Self:
        """The rules for one day of a battle. Each earlier day has cost every nation some morale."""
        if day == 1:
            return self
        spent = MORALE_A_DAY * (day - 1)
        return replace(
            self,
            british_morale=self.british_morale - spent,
            other_morale=self.other_morale - spent,
            national_morale={nation: own - spent for nation, own in self.national_morale.items()},
        )

    def morale(self, nation: Nation) -> int:
        if nation is Nation.BRITAIN:
            return self.british_morale
        return self.national_morale.get(nation, self.other_morale)

    @cached_property
    def charts(self) -> Charts:
        return Charts(self.sheets) if self.sheets else STANDARD

    @cached_property
    def admirals(self) -> tuple[Commission, ...]:
        return commissions(self.sheets) if Sheet.ADMIRALS in self.sheets else LIST

    def rows(self, topic: str) -> Rows:
        if topic == Topic.MORALE:
            return tuple(
                {"nation": n.value, "morale": spelt_tenths(self.morale(n))} for n in Nation
            )
        return rows_of(Sheet(topic), self.sheets)

    def adopting(self, topic: str, rows: Rows) -> Self:
        is_shipped = rows == self.shipped(topic)
        if topic == Topic.MORALE:
            other = (HouseRules() if is_shipped else self).other_morale
            morale = {Nation(row["nation"]): in_tenths(row["morale"]) for row in rows}
            british = morale.pop(Nation.BRITAIN)
            exceptions = {nation: own for nation, own in morale.items() if own != other}
            return replace(
                self, british_morale=british, other_morale=other, national_morale=exceptions
            )
        sheets = self.sheets | {Sheet(topic): rows}
        if is_shipped:
            del sheets[Sheet(topic)]
        return replace(self, sheets=sheets)
