"""Reads a scenario from a file, or lists everything that is wrong with it."""

from functools import partial
from typing import NamedTuple

from bot.decoding import Decoded, decode
from bot.errors import Refused
from bot.features.ccn.board.scenarios.deployment import Deployment
from bot.features.ccn.board.scenarios.ground import read_country
from bot.features.ccn.board.scenarios.lines import read_lines
from bot.features.ccn.board.scenarios.outline import Section, outline
from bot.features.ccn.board.scenarios.playability import flaws
from bot.features.ccn.board.scenarios.problems import WHOLE_FILE, Problem, Problems
from bot.features.ccn.board.scenarios.values import read_name, read_number
from bot.features.ccn.board.scenarios.vocabulary import SIDE_NAMES, Keyword, SideKeyword
from bot.i18n import _
from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.hexes import NORTH, SIDES, SOUTH
from rules.ccn.board.scenario import Scenario
from rules.names import fold

MAX_BYTES = 32_000
MOST_BANNERS = 20

_title = partial(read_name, longest=60)
_name = partial(read_name, longest=24)
_banners = partial(read_number, least=1, most=MOST_BANNERS)
_cards = partial(read_number, least=3, most=8)
_iron_will = partial(read_number, least=0, most=12)


class Reading(NamedTuple):
    scenario: Scenario | None
    """None if there is any problem."""
    problems: tuple[Problem, ...]
    guessed_encoding: str | None
    """The encoding of a file that is not Unicode."""


class _Camp(NamedTuple):
    """One side's settings. A missing or wrong one is blank, so that the rest can be checked."""

    name: str = ""
    cards: int = 0
    iron_will: int = 0


def read_scenario(data: bytes) -> Reading:
    problems, scenario, guessed_encoding = Problems(), None, None
    with problems.at(WHOLE_FILE):
        text, guessed_encoding = _decoded(data)
        scenario = _scenario(*outline(read_lines(text), problems))
    found = problems.in_order()
    return Reading(None if found else scenario, found, guessed_encoding)


def _decoded(data: bytes) -> Decoded:
    """The file's text. Refuses a file that is too large, empty or not plain text."""
    if len(data) > MAX_BYTES:
        raise Refused(_("A scenario file can be at most {size} kB.", size=MAX_BYTES // 1000))
    refusal = _(
        "The file is not plain text in UTF-8, UTF-16 or Windows-1252. Save it as .txt, in UTF-8."
    )
    decoded = decode(data, refusal=refusal)
    if not decoded.text.strip():
        raise Refused(_("The file is empty."))
    return decoded


def _scenario(battle: Section, sides: dict[int, Section]) -> Scenario:
    title = battle.setting(Keyword.TITLE, _title, _("title: The Old Mill")) or ""
    to_win = battle.setting(Keyword.BANNERS, _banners, _("banners: 5")) or MOST_BANNERS
    south, north = _camps(battle, sides)
    names = south.name, north.name
    first = battle.setting(Keyword.FIRST, partial(_side, names), _("first: south")) or SOUTH

    deployment = Deployment(read_country(battle))
    for side, section in sides.items():
        deployment.add_side(side, section)
    field = Battlefield(
        deployment.country,
        deployment.blocks,
        to_win,
        tuple(deployment.objectives),
        iron_will=(south.iron_will, north.iron_will),
    )
    for flaw in flaws(field, deployment.lines):
        battle.problems.add(*flaw)
    return Scenario(title, field, names, (south.cards, north.cards), first)


def _camps(battle: Section, sides: dict[int, Section]) -> tuple[_Camp, _Camp]:
    if len(sides) < len(SIDES):
        battle.problems.add(
            WHOLE_FILE, _("Each side needs a section: one headed “south”, and one headed “north”.")
        )
    south, north = (_camp(sides[side]) if side in sides else _Camp() for side in SIDES)
    if south.name and fold(south.name) == fold(north.name):
        battle.problems.add(sides[NORTH].begins, _("The two sides need different names."))
    return south, north


def _camp(section: Section) -> _Camp:
    return _Camp(
        section.setting(SideKeyword.NAME, _name, _("name: French")) or "",
        section.setting(SideKeyword.CARDS, _cards, _("cards: 5")) or 0,
        section.setting(SideKeyword.IRON_WILL, _iron_will) or 0,
    )


def _side(names: tuple[str, str], typed: str) -> int:
    for side in SIDES:
        if names[side] and fold(typed) == fold(names[side]):
            return side
    return SIDE_NAMES.read(typed, _("The first player is “south”, “north” or a side's name."))
