"""How a combat ended."""

from enum import StrEnum, auto

from rules.ccn.combat.reactions import Reaction
from rules.ccn.units import Unit
from rules.sides import BySide, Side
from rules.value import Value


class Advance(StrEnum):
    """What the attacker may do next. All of it is optional."""

    NONE = auto()
    STEP = auto()
    STEP_AND_MELEE = auto()
    BREAKTHROUGH = auto()
    """The step, one hex more, and a bonus melee."""

    @property
    def has_bonus_melee(self) -> bool:
        return self in (Advance.STEP_AND_MELEE, Advance.BREAKTHROUGH)


class Fate(Value, stored_as="ccn.Fate"):
    """What a combat did to one side's unit, and what that side won and spent."""

    before: Unit
    unit: Unit
    retreated: int = 0
    banners: int = 0
    """The banners that this side won."""
    iron_will_spent: int = 0

    @property
    def blocks_lost(self) -> int:
        return self.before.blocks - self.unit.blocks

    @property
    def leader_killed(self) -> bool:
        return self.before.leader and not self.unit.leader

    @property
    def holds_its_hex(self) -> bool:
        return self.unit.blocks > 0 and not self.retreated


class Outcome(Value, stored_as="ccn.Outcome"):
    fates: BySide[Fate]
    reaction: Reaction
    advance: Advance
    victor: Side | None
    """The side that won the whole game in this combat, if one did."""
