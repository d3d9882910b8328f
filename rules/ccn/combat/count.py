"""How many dice a unit rolls, and why."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum, auto

from rules.ccn.terrain import Ground, Obstacle, Terrain, obstacles
from rules.ccn.troops import Arm, Trait, Troops
from rules.ccn.units import Tactic, Unit
from rules.data_files import read_chart
from rules.value import Value

MELEE = 1
_GUNS = {
    (row["kind"], row["one_block"] == "yes", row["moved"] == "yes"): row["dice_by_range"].split()
    for row in read_chart("rules.ccn", "artillery")
}


class Reason(StrEnum):
    BLOCKS = auto()
    HALF_UP = auto()
    HALF_DOWN = auto()
    GUNS = auto()
    TROOPS = auto()
    SHOCK = auto()
    CARD = auto()
    SQUARE = auto()
    OUT = auto()
    INTO = auto()


class Term(Value, stored_as="ccn.Term"):
    reason: Reason | Obstacle
    dice: int
    terrain: Terrain = Terrain.OPEN


class Count(Value, stored_as="ccn.Count"):
    troops: Troops
    terms: tuple[Term, ...]
    range: int = MELEE

    @property
    def dice(self) -> int:
        return max(sum(term.dice for term in self.terms), 0)


def count_dice(
    unit: Unit,
    own: Ground,
    target: Unit,
    into: Ground,
    range_: int = MELEE,
    *,
    first_strike: bool = False,
) -> Count:
    terms = [*own_terms(unit, target, range_), Term(Reason.CARD, _card_dice(unit, own, into))]
    if first_strike and unit.troops.has(Trait.DELIBERATE):
        terms = [term for term in terms if term.reason is not Reason.TROOPS]
    if unit.in_square or (unit.arm is Arm.CAVALRY and target.in_square):
        terms.append(Term(Reason.SQUARE, min(1 - sum(term.dice for term in terms), 0)))
    column, troops = "melee" if range_ == MELEE else "fire", unit.troops
    terms += [
        Term(Reason.OUT, -own.terrain.dice_lost("out", troops), own.terrain),
        Term(Reason.INTO, -into.terrain.dice_lost(column, troops), into.terrain),
        *(Term(each, -each.dice_lost(column, troops)) for each in obstacles(own, into)),
    ]
    return Count(troops, (terms[0], *(term for term in terms[1:] if term.dice)), range_)


def out_of_turn(unit: Unit) -> Unit:
    """The unit as it rolls in the enemy's turn, when neither its move nor its card counts."""
    return replace(unit, moved=0, tactic=None, card_bonus=0)


def reach(unit: Unit) -> int:
    return len(_gun_dice(unit)) if unit.arm is Arm.ARTILLERY else unit.troops.profile.range


def own_terms(unit: Unit, target: Unit, range_: int) -> Iterator[Term]:
    """The unit's own dice, before cards and terrain."""
    if unit.arm is Arm.ARTILLERY:
        yield Term(Reason.GUNS, int(_gun_dice(unit)[range_ - 1]))
        return
    column = ("melee" if range_ == MELEE else "fire") + ("_moved" if unit.moved else "")
    formula = unit.troops.profile.formulas[column]
    base = formula.rstrip("+-0123456789")
    yield {
        "b": Term(Reason.BLOCKS, unit.blocks),
        "up": Term(Reason.HALF_UP, (unit.blocks + 1) // 2),
        "dn": Term(Reason.HALF_DOWN, unit.blocks // 2),
    }[base]
    yield Term(Reason.TROOPS, int(formula.removeprefix(base) or 0))
    if range_ == MELEE and target.arm is Arm.INFANTRY and unit.troops.has(Trait.SHOCK):
        yield Term(Reason.SHOCK, 1)


def _gun_dice(unit: Unit) -> list[str]:
    # A battery that moved, and that a First Strike then cut to one block, still attacks.
    last_gun = unit.blocks == 1
    return _GUNS[unit.troops.kind, last_gun, unit.moved > 0 and not last_gun]


def _card_dice(unit: Unit, own: Ground, into: Ground) -> int:
    in_streets = own.terrain.is_built_up or into.terrain.is_built_up
    return 0 if in_streets and unit.tactic is Tactic.CAVALRY_CHARGE else unit.card_dice
