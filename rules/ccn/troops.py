"""The types of unit, and what the charts say of each."""

from collections.abc import Mapping
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from rules.ccn.faults import CombatFault
from rules.data_files import read_chart
from rules.names import recognise
from rules.refusals import Illegal
from rules.value import Value


class Army(StrEnum):
    FRENCH = auto()
    BRITISH = auto()
    PORTUGUESE = auto()
    SPANISH = auto()
    RUSSIAN = auto()
    AUSTRIAN = auto()
    PRUSSIAN = auto()
    ALLIED = auto()
    """The Dutch-Belgians and Germans of 1815."""


class Arm(StrEnum):
    INFANTRY = auto()
    CAVALRY = auto()
    ARTILLERY = auto()
    LEADER = auto()


class Kind(StrEnum):
    LINE = auto()
    LIGHT = auto()
    RIFLES = auto()
    GRENZER = auto()
    GRENADIER = auto()
    YOUNG_GUARD = auto()
    OLD_GUARD = auto()
    GUARD_LIGHT = auto()
    GUARD_GRENADIER = auto()
    RESERVE = auto()
    MILITIA = auto()
    LIGHT_CAVALRY = auto()
    LANCER = auto()
    MILITIA_LANCER = auto()
    COSSACK = auto()
    HEAVY_CAVALRY = auto()
    CUIRASSIER = auto()
    GUARD_LIGHT_CAVALRY = auto()
    GUARD_HEAVY_CAVALRY = auto()
    FOOT_ARTILLERY = auto()
    HORSE_ARTILLERY = auto()
    GUARD_FOOT_ARTILLERY = auto()
    GUARD_HORSE_ARTILLERY = auto()
    LEADER = auto()


class Trait(StrEnum):
    LIGHT = auto()
    GRENADIER = auto()
    GUARD = auto()
    NO_SABRES = auto()
    LANCES = auto()
    SHOCK = auto()
    """One more die in melee on infantry."""
    ARMOUR = auto()
    """Cancels a hit of infantry fire, and a lancer's second roll."""
    IRREGULAR = auto()
    """Is worth no banner, and loses no dice to a forest."""
    FREE_SQUARE = auto()
    """Its square is a battalion mass, which ties up no card and has its own limit."""
    SLOW = auto()
    """No card lets it move a second hex."""
    STEADY = auto()
    """Its first flag costs one hex only."""
    DELIBERATE = auto()
    """Its extra die in melee does not count on First Strike."""
    REINFORCED = auto()
    """The Mother Russia roll may have given it a block."""


class Profile(NamedTuple):
    arm: Arm
    blocks: int
    move: int
    battle_move: int
    range: int
    ignores: int
    retreat: int
    traits: frozenset[Trait]
    formulas: Mapping[str, str]


_KINDS = {row["kind"]: row for row in read_chart("rules.ccn", "kinds")}
_LONE_LEADER = {"kind": Kind.LEADER, "blocks": "0", "ignores": "0", "retreat": "0", "traits": ""}
_UNITS = {(row["army"], row["kind"]): row for row in read_chart("rules.ccn", "units")} | {
    (army, Kind.LEADER): _LONE_LEADER for army in Army
}


@cache
def _profile(army: Army, kind: Kind) -> Profile:
    row = _KINDS[kind] | _UNITS[army, kind]
    traits = frozenset(map(Trait, f"{_KINDS[kind]['traits']} {row['traits']}".split()))
    blocks, move, battle_move, range_, ignores, retreat = (
        int(row[column]) for column in Profile._fields[1:7]
    )
    return Profile(
        Arm(row["arm"]), blocks, move, battle_move, range_, ignores, retreat, traits, row
    )


class Troops(Value, stored_as="ccn.Troops"):
    army: Army
    kind: Kind

    def __post_init__(self) -> None:
        if (self.army, self.kind) not in _UNITS:
            raise Illegal(CombatFault.NO_SUCH_TROOPS, army=self.army, kind=self.kind)

    @property
    def profile(self) -> Profile:
        return _profile(self.army, self.kind)

    @property
    def most_blocks(self) -> int:
        return self.profile.blocks + self.has(Trait.REINFORCED)

    def has(self, trait: Trait) -> bool:
        return trait in self.profile.traits

    def hexes_for(self, flags: int) -> int:
        each = self.profile.retreat
        return flags * each - (each - 1 if flags and self.has(Trait.STEADY) else 0)


ALL_TROOPS = tuple(Troops(Army(army), Kind(kind)) for army, kind in _UNITS)


def read_troops(army: str, kind: str) -> Troops:
    """Find troops by their names in the charts, as in `french`, `old_guard`, or refuse."""
    return Troops(
        recognise(army, {each.value: each for each in Army}),
        recognise(kind, {each.value: each for each in Kind}),
    )
