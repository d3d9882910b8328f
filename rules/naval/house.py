"""The settings: points on which the sources are silent. Morale is in tenths throughout."""

from enum import StrEnum

from rules.naval.nations import Nation
from rules.value import Value

MORALES = range(10, 61)


class ManoeuvreRule(StrEnum):
    CHECK = "check"
    OPPOSED = "opposed"


class HouseRules(Value):
    manoeuvre: ManoeuvreRule = ManoeuvreRule.CHECK
    national_modifiers: bool = False
    british_morale: int = 40
    other_morale: int = 30

    def morale(self, nation: Nation) -> int:
        return self.british_morale if nation is Nation.BRITAIN else self.other_morale
