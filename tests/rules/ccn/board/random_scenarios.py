"""The scenarios that random games are played on."""

from dataclasses import replace

from bot.features.ccn.board.scenarios import shipped
from rules.ccn.board.battlefield import Block
from rules.ccn.board.scenario import Scenario
from rules.ccn.board.scenario_text.reader import parse_scenario
from rules.ccn.troops import ALL_TROOPS
from rules.ccn.units import Unit
from tests.rules.ccn.board.drawing import drawn

# Closer and rougher than any real scenario, so that rare things happen often.
CRUSH = drawn(
    """
    7  .   .   l   d   ^a  .   !   h   c*  .
    6    .   c   i*  ^i  #s  g   i   &s  d
    5  =   =   ~   .   .   _   .   .   ~   =
    4    D   &S  I*  ^M  O   #I  C*  I   D
    3  .   .   C   ^A  L   H   !   A   .   .
    """,
    works={"D6": "se sw", "D4": "ne nw e"},
    to_win=7,
    iron_will=(2, 2),
)
_MELEE = """
title: Every rule
banners: 9
first: south
hill: F5 G5
town: C5
forest: J4
ford: H5 I5
river rules: H5, no stop, no dice
place: Mound F5 G5
impetuous cavalry: Russian, French

south: Russia
cards: 6
Russian line: D4 E4 G4 I4
Russian light infantry: H4
Russian foot artillery: F3
Russian light cavalry: C4 K4
leader: E4 (Orlov) G2 (Dashkov)
squares: D4 I4
strongpoints: E4 F5
{south}

north: France
cards: 5
French line: D6 E6 G6
French heavy cavalry: H6 C6
French lancers: J6
French horse artillery: F7
leader: H6 (Duval)
squares: E6
{north}
"""
_EDGE = "A3 A4 A5 A6 A7 M3 L4 M5 L6 M7 C1 D1 E1 F1 G1 H1 I1 C9 D9 E9 F9 G9 H9 I9"
SPECIAL = {
    "objectives": (
        "objective: F5+G5+H5, majority, at once, worth 2\nobjective: D6+E6, cleared, permanent",
        "objective: F5+G5, any, worth 3\nobjective: E4+G4, cleared, at once, worth 4",
    ),
    "exits": (
        f"exit: {_EDGE}, worth 1 0 2\nprize: cavalry, worth 1 2",
        f"exit: {_EDGE}, cavalry\nprize: cavalry, worth 3\nprize: infantry, worth 0 2",
    ),
    "guerrillas": ("Mother Russia: yes", "guerrillas: 4"),
}
"""The rules that each side adds to a scenario that has the other special rules already."""
NAMES = (*shipped(), "crush", *SPECIAL)


def set_up(name, chance):
    """In the crush, each piece is replaced by one of its arm from any army."""
    if name in SPECIAL:
        south, north = SPECIAL[name]
        scenario, problems = parse_scenario(_MELEE.format(south=south, north=north))
        assert not problems
        return scenario
    if name != "crush":
        return shipped()[name]
    blocks = {}
    for place, block in CRUSH.blocks.items():
        troops = chance.choice([each for each in ALL_TROOPS if each.profile.arm is block.unit.arm])
        unit = replace(Unit.fresh(troops), leader=block.unit.leader)
        blocks[place] = Block(block.side, unit, unit.blocks)
    return Scenario("Crush", CRUSH.placing(blocks), ("South", "North"), (5, 4), 0)
