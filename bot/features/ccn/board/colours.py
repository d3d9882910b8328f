"""Each side's colour, which follows its nation, in text and in the picture."""

from typing import NamedTuple

from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.hexes import SIDES
from rules.ccn.troops import Army


class Colour(NamedTuple):
    emoji: str
    """A square for the south and a disc for the north, as their counters are shaped."""
    deep: str
    pale: str


BLUE = Colour("🟦🔵", "#1c3f94", "#dfeaff")
RED = Colour("🟥🔴", "#b8141c", "#ffe3df")
GREEN = Colour("🟩🟢", "#17602d", "#e2f7e0")
BLACK = Colour("⬛⚫", "#2b2d31", "#e8e9ec")
BROWN = Colour("🟫🟤", "#683c18", "#f6e6d2")
ORANGE = Colour("🟧🟠", "#96400a", "#ffd3a1")
YELLOW = Colour("🟨🟡", "#665000", "#ffe45c")
WHITE = Colour("⬜⚪", "#4a4a4a", "#ffffff")
PURPLE = Colour("🟪🟣", "#61278f", "#f0e2ff")

_OF_ARMY = {
    Army.FRENCH: BLUE,
    Army.BRITISH: RED,
    Army.RUSSIAN: GREEN,
    Army.PRUSSIAN: BLACK,
    Army.PORTUGUESE: BROWN,
    Army.ALLIED: ORANGE,
    Army.SPANISH: YELLOW,
    Army.AUSTRIAN: WHITE,
}


def colours(field: Battlefield) -> tuple[Colour, Colour]:
    """The south's colour and the north's. If they are of one nation, the north is purple."""
    south, north = (_OF_ARMY[field.nation(side)] for side in SIDES)
    return south, PURPLE if north == south else north


def coloured(field: Battlefield, side: int, text: str) -> str:
    """Put the side's colour before this text."""
    return f"{colours(field)[side].emoji[side]}\N{NO-BREAK SPACE}{text}"
