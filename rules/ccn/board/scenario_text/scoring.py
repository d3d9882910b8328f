"""Reads what each side wins banners for: its objectives, its exits and its prizes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.goals import Exit, Hold, Objective, Prize
from rules.ccn.board.hexes import is_on_edge, label
from rules.ccn.board.scenario_text.faults import ScenarioFault
from rules.ccn.board.scenario_text.ground import passable_hexes
from rules.ccn.board.scenario_text.lines import Line
from rules.ccn.board.scenario_text.outline import Part
from rules.ccn.board.scenario_text.problems import Problems
from rules.ccn.board.scenario_text.terms import Worth, listed_terms, read_terms, split_terms
from rules.ccn.board.scenario_text.values import MOST_BANNERS, items
from rules.ccn.board.scenario_text.vocabulary import (
    ARMS,
    OBJECTIVE_TERMS,
    Lasting,
    Remark,
    SideKeyword,
    Timing,
)
from rules.ccn.troops import Arm
from rules.refusals import Malformed

T = TypeVar("T")


def with_goals(field: Battlefield, side: int, part: Part) -> Battlefield:
    """Add a side's goals to a field that has all its pieces."""
    problems = part.problems
    for key, add in (
        (SideKeyword.OBJECTIVES, _with_objectives),
        (SideKeyword.EXIT, _with_exit),
        (SideKeyword.PRIZE, _with_prize),
    ):
        for line in part.lines(key):
            with problems.at(line.number):
                field = add(field, side, line, problems)
    return field


def _one(terms: Sequence[object], kind: type[T]) -> T | None:
    """The term of this kind, if one is given. Two that differ are refused."""
    found = {term for term in terms if isinstance(term, kind)}
    if len(found) > 1:
        raise Malformed(ScenarioFault.TERMS_CLASH)
    return next(iter(found), None)


def _with_objectives(field: Battlefield, side: int, line: Line, problems: Problems) -> Battlefield:
    groups, typed = split_terms(line)
    terms = read_terms(typed, OBJECTIVE_TERMS, line.number, problems)
    model = Objective(
        side,
        (),
        worth=_objectives_worth(terms, field.to_win),
        test=_one(terms, Hold) or Hold.ALL,
        at_once=_one(terms, Timing) is Timing.AT_ONCE,
        permanent=_one(terms, Lasting) is Lasting.PERMANENT,
    )
    for group in items(groups, problems):
        named = group.split("+")
        hexes = passable_hexes(named, field.country.barriers, line.number, problems)
        if hexes:
            with problems.at(line.number):
                if len(named) == 1 and model.test in (Hold.ANY, Hold.MAJORITY):
                    raise Malformed(ScenarioFault.NEEDS_A_GROUP)
                objective = replace(model, hexes=hexes)
                field = _with_objective(field, objective, scored=Remark.BEGINS_SCORED in terms)
    return field


def _objectives_worth(terms: Sequence[object], to_win: int) -> int:
    worth = _one(terms, Worth)
    if Remark.SUDDEN_DEATH in terms:
        if worth:
            raise Malformed(ScenarioFault.TERMS_CLASH)
        return to_win
    if worth and (len(worth.scale) > 1 or not worth.scale[0]):
        raise Malformed(ScenarioFault.BAD_NUMBER, least=1, most=MOST_BANNERS)
    return worth.scale[0] if worth else 1


def _with_objective(field: Battlefield, objective: Objective, *, scored: bool) -> Battlefield:
    if any(replace(each, scored=False) == objective for each in field.objectives):
        raise Malformed(ScenarioFault.OBJECTIVE_REPEATED)
    objective = objective.tested(field.holder, turn_begins=scored)
    if scored and not objective.scored:
        raise Malformed(ScenarioFault.NOT_MET_AT_START)
    return replace(field, objectives=(*field.objectives, objective))


def _with_exit(field: Battlefield, side: int, line: Line, problems: Problems) -> Battlefield:
    listed, typed = split_terms(line)
    terms = read_terms(typed, ARMS, line.number, problems)
    hexes = passable_hexes(items(listed, problems), field.country.barriers, line.number, problems)
    for place in hexes:
        if not is_on_edge(place):
            problems.add(line.number, ScenarioFault.NOT_ON_EDGE, hex=label(place))
    worth = _one(terms, Worth) or Worth((1,))
    added = Exit(side, worth.scale, hexes=hexes, arm=_one(terms, Arm))
    return replace(field, exits=(*field.exits, added))


def _with_prize(field: Battlefield, side: int, line: Line, problems: Problems) -> Battlefield:
    typed = listed_terms(line.value)
    terms = read_terms(typed, ARMS, line.number, problems)
    if len(terms) < len(typed):  # The term that is wrong has its own error.
        return field
    arm, worth = _one(terms, Arm), _one(terms, Worth)
    if not (arm and worth):
        raise Malformed(ScenarioFault.PRIZE_INCOMPLETE)
    if any((each.side, each.arm) == (side, arm) for each in field.prizes):
        raise Malformed(ScenarioFault.PRIZE_REPEATED)
    return replace(field, prizes=(*field.prizes, Prize(side, worth.scale, arm=arm)))
