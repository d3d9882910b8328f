"""The contest for position before rounds 2 and 3."""

from rules.naval.combat.squadron import Squadron
from rules.naval.house import ManoeuvreRule
from rules.sides import BySide, Side
from rules.value import Value


class Attempt(Value, stored_as="naval.Attempt"):
    die: int
    strategic: int
    frigate_bonus: int
    wind_bonus: int = 0

    @classmethod
    def by(cls, own: Squadron, enemy: Squadron, die: int) -> "Attempt":
        frigates = own.afloat.frigates
        superior = frigates > 0 and frigates >= 2 * enemy.afloat.frigates
        force = own.force
        return cls(die, force.admiral.strategic, int(superior), int(force.situation.wind_gauge))

    @property
    def rating(self) -> int:
        return self.strategic + self.frigate_bonus + self.wind_bonus

    @property
    def passes(self) -> bool:
        return self.die <= self.rating

    def score(self, rule: ManoeuvreRule) -> int:
        return self.die + self.rating if rule is ManoeuvreRule.OPPOSED else int(self.passes)


class Manoeuvre(Value, stored_as="naval.Manoeuvre"):
    rule: ManoeuvreRule
    attempts: BySide[Attempt]
    winner: Side | None

    @classmethod
    def judge(cls, rule: ManoeuvreRule, attempts: BySide[Attempt]) -> "Manoeuvre":
        ahead = (s for s in Side if attempts[s].score(rule) > attempts[s.enemy].score(rule))
        return cls(rule, attempts, next(ahead, None))
