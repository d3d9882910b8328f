"""The record of a day of battle, with every number behind it. All of it is public."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from rules.land.chits import Chit
from rules.land.combat.rolls import Check, Volley
from rules.land.contingents import Contingent, pooled
from rules.land.force import Force
from rules.land.ground import Ground
from rules.land.orders import Reinforcement
from rules.land.troops import Troops
from rules.sides import BySide, Side
from rules.value import Value


class Result(StrEnum):
    ATTACKER = "attacker"
    DEFENDER = "defender"
    DRAW = "draw"
    UNDECIDED = "undecided"
    WITHDRAWN = "withdrawn"

    @classmethod
    def of(cls, broken: Sequence[Side]) -> "Result":
        """Return the result of a day that was fought out."""
        if not broken:
            return cls.UNDECIDED
        return cls.DRAW if broken[1:] else cls(broken[0].enemy.value)

    @property
    def winner(self) -> Side | None:
        return Side(self.value) if self in (Result.ATTACKER, Result.DEFENDER) else None


class Arrival(Value, stored_as="land.Arrival"):
    """A group's attempt to join the battle."""

    place: int
    """Its place in the side's orders, from 0."""
    check: Check
    group: Reinforcement | None
    """None unless it arrived: until then its troops are secret."""


class Commitment(Value, stored_as="land.Commitment"):
    shift: int
    die: int | None
    """None if the order lapsed for want of guards on the field."""
    lost: int = 0


class Strike(Value, stored_as="land.Strike"):
    """A volley, and the enemy troops that it took."""

    volley: Volley
    inflicted: Troops


class Standing(Value, stored_as="land.Standing"):
    """What a side has at some moment of the day."""

    field: Troops
    off_field: Troops
    """A flank force that has not arrived."""
    morale: int
    morale_lost: int


class Part(Value, stored_as="land.Part"):
    """What one side did in a round, and how it stood afterwards."""

    after: Standing
    flank: Check | None = None
    arrivals: tuple[Arrival, ...] = ()
    guard: Commitment | None = None
    bombardment: Strike | None = None
    fire: Strike | None = None


class Round(Value, stored_as="land.Round"):
    number: int
    tables: BySide[str] | None
    """The chit matrix's, before terrain and guard. None if the defender withdrew instead."""
    parts: BySide[Part]


class Pursuit(Value, stored_as="land.Pursuit"):
    chart_class: int
    pursuit_class: int
    """The chart's class, lowered for the terrain."""
    cavalry: int
    die: int
    bonus: int
    percent: int
    factors: int
    """The loser owes six times as much."""
    inflicted: Troops


class Fate(Value, stored_as="land.Fate"):
    """How the day ended for one side."""

    force: Force
    chit: Chit
    flank: Troops
    """The flank force that it detached, if any."""
    left: tuple[Contingent, ...]
    """The survivors, with the flank force and the groups that arrived."""
    lost: Troops
    corps: int
    morale: int
    """As last reckoned, before losses."""
    morale_lost: int
    broke: bool
    political_points: int = 0

    @property
    def troops(self) -> Troops:
        return pooled(self.left)

    def survivors(self) -> Force:
        """Return the force for another battle. Raise a `Refusal` if too little is left for one."""
        return replace(self.force, contingents=self.left, corps=self.corps)


class Outcome(Value, stored_as="land.Outcome"):
    result: Result
    fates: BySide[Fate]
    ground: Ground
    day: int
    withdrawal: Check | None
    """The defender's attempt before round 1. Against Probe he needs none."""
    rounds: tuple[Round, ...]
    pursuit: Pursuit | None

    @property
    def winner(self) -> Side | None:
        return self.result.winner

    @property
    def rounds_fought(self) -> int:
        return sum(each.tables is not None for each in self.rounds)
