"""Reads a scenario from its text, or lists everything that is wrong with it."""

import re
from dataclasses import replace
from functools import partial
from itertools import product
from typing import NamedTuple

from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.hexes import NORTH, SIDES, SOUTH
from rules.ccn.board.scenario import Scenario
from rules.ccn.board.scenario_text import special
from rules.ccn.board.scenario_text.deployment import Deployment
from rules.ccn.board.scenario_text.faults import Required, ScenarioFault
from rules.ccn.board.scenario_text.ground import read_country
from rules.ccn.board.scenario_text.lines import read_lines, without_comment
from rules.ccn.board.scenario_text.outline import Part, outline
from rules.ccn.board.scenario_text.playability import check_playable
from rules.ccn.board.scenario_text.problems import WHOLE_FILE, Problem, Problems
from rules.ccn.board.scenario_text.scoring import with_goals
from rules.ccn.board.scenario_text.values import LONGEST_NAME, MOST_BANNERS, read_name, read_number
from rules.ccn.board.scenario_text.vocabulary import SIDE_NAMES, Keyword, SideKeyword
from rules.names import fold
from rules.refusals import Malformed

LONGEST_NOTES = 800
_JSON = re.compile(r"""\s*(```\w*\s*)?(\[\s*)?\{\s*["}]""")

_title = partial(read_name, longest=60)
_name = partial(read_name, longest=LONGEST_NAME)
_banners = partial(read_number, least=1, most=MOST_BANNERS)
_cards = partial(read_number, least=3, most=8)
_iron_will = partial(read_number, least=0, most=12)


class _SideSettings(NamedTuple):
    """One side's settings. A missing or wrong one is blank, so that the rest can be checked."""

    name: str = ""
    cards: int = 0
    iron_will: int = 0


def parse_scenario(text: str) -> tuple[Scenario | None, tuple[Problem, ...]]:
    """Return the scenario, or else None and every problem in the order of their lines."""
    problems, scenario = Problems(), None
    with problems.at(WHOLE_FILE):
        if _JSON.match(text):
            raise Malformed(ScenarioFault.JSON)
        scenario = _scenario(*outline(read_lines(text), problems))
    found = problems.in_order()
    return None if found else scenario, found


def _scenario(battle: Part, sides: dict[int, Part]) -> Scenario:
    title = battle.setting(Keyword.TITLE, _title, Required.TITLE) or ""
    to_win = battle.setting(Keyword.BANNERS, _banners, Required.BANNERS) or MOST_BANNERS
    south, north = _both_sides(battle, sides)
    names = south.name, north.name
    first = battle.setting(Keyword.FIRST, partial(_named_side, names), Required.FIRST) or SOUTH

    deployment = Deployment(read_country(battle, sides))
    for side, part in sides.items():
        deployment.add_side(side, part, names[side])
    field = Battlefield(
        deployment.country,
        deployment.blocks,
        to_win,
        iron_will=(south.iron_will, north.iron_will),
        guerrillas=special.read_guerrillas(sides),
    )
    field, hands = special.with_impetuous_cavalry(field, battle), (south.cards, north.cards)
    for side, part in sides.items():
        field = with_goals(special.with_squares(field, side, part, hands[side]), side, part)
    field = replace(field, nations=(field.nation(SOUTH), field.nation(NORTH)))
    check_playable(field, deployment.lines, battle.problems)
    mother_russia = special.read_mother_russia(field, sides)
    return Scenario(title, field, names, hands, first, _notes(battle), mother_russia)


def _notes(battle: Part) -> str:
    lines = battle.lines(Keyword.NOTES)
    notes = "\n".join(line.value for line in lines if line.value)
    if len(notes) > LONGEST_NOTES:
        battle.problems.add(lines[-1].number, ScenarioFault.NOTES_TOO_LONG, most=LONGEST_NOTES)
    return notes


def _both_sides(battle: Part, sides: dict[int, Part]) -> tuple[_SideSettings, _SideSettings]:
    if len(sides) < len(SIDES):
        battle.problems.add(WHOLE_FILE, ScenarioFault.SIDE_MISSING)
    south, north = (
        _side_settings(sides[side]) if side in sides else _SideSettings() for side in SIDES
    )
    if south.name and fold(south.name) == fold(north.name):
        battle.problems.add(sides[NORTH].begins, ScenarioFault.SAME_NAMES)
    return south, north


def _side_settings(part: Part) -> _SideSettings:
    return _SideSettings(
        part.setting(SideKeyword.NAME, _name, Required.NAME) or "",
        part.setting(SideKeyword.CARDS, _cards, Required.CARDS) or 0,
        part.setting(SideKeyword.IRON_WILL, _iron_will) or 0,
    )


def _named_side(names: tuple[str, str], typed: str) -> int:
    for said, side in product((typed, without_comment(typed)), SIDES):
        if names[side] and fold(said) == fold(names[side]):
            return side
    return SIDE_NAMES.read(without_comment(typed))
