"""The settings: points on which the sources are silent. Morale is in tenths throughout."""

from dataclasses import field
from enum import StrEnum
from functools import cached_property

from rules.empires.nations import Nation
from rules.naval.admirals import LIST, Commission, commissions
from rules.naval.charts import STANDARD, Charts
from rules.naval.sheets import Rows, Sheet
from rules.value import Value

MORALES = range(10, 61)


class ManoeuvreRule(StrEnum):
    CHECK = "check"
    OPPOSED = "opposed"


class HouseRules(Value, stored_as="naval.HouseRules"):
    manoeuvre: ManoeuvreRule = ManoeuvreRule.CHECK
    national_modifiers: bool = False
    british_morale: int = 40
    other_morale: int = 30
    national_morale: dict[Nation, int] = field(default_factory=dict)
    """Exceptions to `other_morale`."""
    sheets: dict[Sheet, Rows] = field(default_factory=dict)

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
