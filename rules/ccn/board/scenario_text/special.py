"""Reads the special rules of an army: squares, impetuous cavalry, guerrillas and Mother Russia."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from rules.ccn.board.battlefield import Battlefield, Guerrillas
from rules.ccn.board.hexes import Hex, label
from rules.ccn.board.scenario import MotherRussia
from rules.ccn.board.scenario_text.faults import ScenarioFault
from rules.ccn.board.scenario_text.outline import Part
from rules.ccn.board.scenario_text.terms import listed_terms
from rules.ccn.board.scenario_text.values import items, read_hex, read_number
from rules.ccn.board.scenario_text.vocabulary import RUSSIA_TERMS, Keyword, RussiaTerm, SideKeyword
from rules.ccn.combat.reactions import CARDS_FOR_SQUARE, MAX_SQUARES, bar_to_another_square
from rules.ccn.combat.surroundings import Camp
from rules.ccn.faults import CombatFault
from rules.ccn.troops import Arm, Army, Trait
from rules.ccn.unit_names import find_army
from rules.refusals import Illegal, Malformed

_counters = partial(read_number, least=0, most=Guerrillas.MOST)


def with_squares(field: Battlefield, side: int, part: Part, cards: int) -> Battlefield:
    """Put the infantry named in square. `cards` is 0 if the side's hand could not be read."""
    for line in part.lines(SideKeyword.SQUARES):
        for typed in items(line, part.problems):
            with part.problems.at(line.number):
                field = _with_square(field, side, read_hex(typed), cards)
    return field


def _with_square(field: Battlefield, side: int, place: Hex, cards: int) -> Battlefield:
    block, terrain = field.blocks.get(place), field.country.at(place)
    if not block or block.side != side or block.unit.arm is not Arm.INFANTRY:
        raise Illegal(ScenarioFault.NO_INFANTRY, hex=label(place))
    if not terrain.admits_square:
        raise Illegal(CombatFault.NO_SQUARE_HERE, terrain=terrain)
    squares, masses = field.squares(side)
    camp = Camp(hand=cards - squares, squares=squares, masses=masses, full_hand=cards)
    is_mass = block.unit.troops.has(Trait.FREE_SQUARE)
    if cards and not block.unit.in_square and bar_to_another_square(camp, is_mass=is_mass):
        raise Illegal(ScenarioFault.TOO_MANY_SQUARES, most=MAX_SQUARES, left=CARDS_FOR_SQUARE - 1)
    return field.placing({place: block.changed(in_square=True)})


def with_impetuous_cavalry(field: Battlefield, battle: Part) -> Battlefield:
    units = (block.unit for block in field.blocks.values())
    mounted = {unit.troops.army for unit in units if unit.arm is Arm.CAVALRY}
    named = set()
    for line in battle.lines(Keyword.IMPETUOUS):
        for typed in listed_terms(line.value) or [""]:
            if (army := find_army(typed)) in mounted:
                named.add(army)
            else:
                battle.problems.add(line.number, ScenarioFault.NO_SUCH_CAVALRY)
    return replace(field, impetuous=tuple(army for army in Army if army in named))


def read_guerrillas(sides: Mapping[int, Part]) -> Guerrillas | None:
    for side, part in _one_side_with(SideKeyword.GUERRILLAS, sides):
        return Guerrillas(side, part.setting(SideKeyword.GUERRILLAS, _counters) or 0)
    return None


def read_mother_russia(field: Battlefield, sides: Mapping[int, Part]) -> MotherRussia | None:
    for side, part in _one_side_with(SideKeyword.MOTHER_RUSSIA, sides):
        return part.setting(SideKeyword.MOTHER_RUSSIA, partial(_mother_russia, field, side))
    return None


def _mother_russia(field: Battlefield, side: int, value: str) -> MotherRussia:
    terms = set(map(RUSSIA_TERMS.read, listed_terms(value)))
    own = field.of(side).values()
    if not any(block.is_unit and block.unit.troops.army is Army.RUSSIAN for block in own):
        raise Malformed(ScenarioFault.NO_RUSSIANS)
    return MotherRussia(side, RussiaTerm.NO_COSSACKS not in terms, RussiaTerm.NO_WORKS not in terms)


def _one_side_with(key: SideKeyword, sides: Mapping[int, Part]) -> list[tuple[int, Part]]:
    """The side that has this line, if any. A second side's is an error."""
    having = [(side, part) for side, part in sides.items() if part.lines(key)]
    for _side, part in having[1:]:
        part.problems.add(part.lines(key)[0].number, ScenarioFault.ONE_SIDE_ONLY)
    return having[:1]
