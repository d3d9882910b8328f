"""Looking things up in the land charts."""

from rules.empires.charts import CombatCharts, in_tenths, percent_of
from rules.land.chits import Chit
from rules.land.countries import Country
from rules.land.leaders import Leader
from rules.land.sheets import SHIPPED, Sheet, Sheets
from rules.land.troops import ARMS, Troops
from rules.sides import BySide

_HOLDS_WHEN = {"any": (False, True), "no": (False,), "yes": (True,)}
_ROUNDED_UP = {5: (7, 8, 9), 45: (1,)}
"""By percentage, the factors (modulo 20) at which the printed table gives one more."""
_LAST_MORALE_COLUMN = 4


def casualties(factors: int, percent: int) -> int:
    """Return a percentage of some factors, as the board game's table rounds it."""
    return percent_of(factors, percent) + (factors % 20 in _ROUNDED_UP.get(percent, ()))


class Charts(CombatCharts):
    def __init__(self, replaced: Sheets) -> None:
        sheets = {**SHIPPED, **replaced}
        super().__init__(sheets[Sheet.COMBAT_CHART], sheets[Sheet.COMMANDER_CHART])
        self._matrix = {
            (row["attacker_chit"], row["defender_chit"], river, int(row["round"]), arrived): BySide(
                row["attacker_fires_on"], row["defender_fires_on"]
            )
            for row in sheets[Sheet.CHIT_MATRIX]
            for river in _HOLDS_WHEN[row["river"]]
            for arrived in _HOLDS_WHEN[row["flank_arrived"]]
        }
        self._countries = {row["nation"]: row for row in sheets[Sheet.MORALE]}
        self._morale = {
            nation: {arm: in_tenths(row[arm]) for arm in ARMS}
            for nation, row in self._countries.items()
        }
        self._classes = {int(row["rounds"]): row for row in sheets[Sheet.PURSUIT_CLASS]}
        self._percents = {int(row["class"]): row for row in sheets[Sheet.PURSUIT_PERCENT]}

    def tables_for(
        self, chits: BySide[Chit], number: int, *, river: bool, flank_arrived: bool
    ) -> BySide[str] | None:
        """Return a round's tables before any shift, or None if that round cannot be fought."""
        return self._matrix.get((chits.attacker, chits.defender, river, number, flank_arrived))

    def morale_sum(self, nation: Country, troops: Troops) -> int:
        """Return the morale of every factor added up, in tenths."""
        return sum(self._morale[nation][arm] * count for arm, count in troops.counts().items())

    def stand_in(self, nation: Country) -> Leader:
        """Return the ratings of a side that has no leader."""
        row = self._countries[nation]
        return Leader(int(row["strategic"]), int(row["tactical"]), corps_limit=1)

    def guard_shift(self, nation: Country) -> int:
        return int(self._countries[nation]["guard_shift"])

    def pursuit_class(self, rounds: int, winner_morale_lost: int) -> int:
        column = min(winner_morale_lost // 10, _LAST_MORALE_COLUMN)
        return int(self._classes[rounds][f"lost_{column}"])

    def pursuit_percent(self, pursuit_class: int, modified_die: int) -> int:
        return int(self._percents[pursuit_class][f"die_{modified_die}"])


STANDARD = Charts({})
