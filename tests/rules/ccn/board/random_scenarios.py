"""The scenarios that random games are played on."""

from dataclasses import replace

from bot.features.ccn.board.scenarios import shipped
from rules.ccn.board.battlefield import Block
from rules.ccn.board.scenario import Scenario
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
NAMES = (*shipped(), "crush")


def set_up(name, chance):
    """In the crush, each piece is replaced by one of its arm from any army."""
    if name != "crush":
        return shipped()[name]
    blocks = {}
    for place, block in CRUSH.blocks.items():
        troops = chance.choice([each for each in ALL_TROOPS if each.profile.arm is block.unit.arm])
        unit = replace(Unit.fresh(troops), leader=block.unit.leader)
        blocks[place] = Block(block.side, unit, unit.blocks)
    return Scenario("Crush", CRUSH.placing(blocks), ("South", "North"), (5, 4), 0)
