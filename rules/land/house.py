"""The settings: the board game's options, and every rule that is recalled and not checked."""

from dataclasses import field, replace
from functools import cached_property
from typing import Self

from rules.empires.sheets import ClubRules, Rows
from rules.land.charts import STANDARD, Charts
from rules.land.countries import Country
from rules.land.sheets import SHIPPED, Sheet


class HouseRules(ClubRules, stored_as="land.HouseRules"):
    guard: bool = True
    """Whether the guard may be committed."""
    bombardment: bool = True
    cavalry_bonuses: bool = True
    """Whether superior cavalry adds to the die, and a force of cavalry alone withdraws better."""
    further_days: bool = True
    """Whether an undecided day offers another."""
    days_tire: bool = True
    """Whether each earlier day costs morale."""
    reinforcements_change_morale: bool = True
    shaken_militia_last: bool = True
    """Whether militia are lost last once a side has lost 2.0 morale."""
    attacker_retires: bool = True
    """Whether the attacker retires after a draw, or when both decline a day. Else the defender."""
    cavalry_leaders: bool = True
    """Whether a cavalry leader adds to the pursuit die."""
    militia_pay_half: bool = True
    """Whether a militia factor pays 1 in a pursuit, where other foot pay 2."""
    napoleon_points: bool = True
    """Whether Napoleon wins and loses more political points."""
    retiring_costs_points: bool = False
    """Whether retiring after a draw or an undecided day moves political points as a defeat does."""
    leader_casualties: bool = True
    sheets: dict[Sheet, Rows] = field(default_factory=dict)

    @cached_property
    def charts(self) -> Charts:
        return Charts(self.sheets) if self.sheets else STANDARD

    def guard_shift(self, nation: Country) -> int:
        """Return the greatest shift for which a nation may commit its guard."""
        return self.charts.guard_shift(nation) if self.guard else 0

    def rows(self, topic: str) -> Rows:
        return self.sheets.get(Sheet(topic), SHIPPED[Sheet(topic)])

    def adopting(self, topic: str, rows: Rows) -> Self:
        sheets = self.sheets | {Sheet(topic): rows}
        return replace(self, sheets={s: own for s, own in sheets.items() if own != SHIPPED[s]})
