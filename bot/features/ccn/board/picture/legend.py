"""The key, drawn with the board's own sprites so that the two cannot disagree."""

import textwrap
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.features.ccn.board.colours import BLUE, RED
from bot.features.ccn.board.picture import codes, counters, marks, scenery
from bot.features.ccn.board.picture.arrows import arrow
from bot.features.ccn.board.picture.liveries import Livery, liveries_in
from bot.features.ccn.board.picture.pen import Sprite, small_png
from bot.i18n import _
from bot.message import Picture, name
from bot.message.canvas import FAINT, INK, PAPER, font
from rules.ccn.board.country import Barrier
from rules.ccn.board.progress import Stroke
from rules.ccn.terrain import Terrain
from rules.ccn.troops import ALL_TROOPS, Arm, Kind

_WIDTH, _COLUMNS, _MARGIN, _HEADING, _SAMPLE = 870, 3, 16, 60, 100
_LETTERS_A_LINE, _LINE = 15, 28
_SOUTH, _NORTH = liveries_in(BLUE, RED)


class Entry(NamedTuple):
    meaning: str
    sprites: Sequence[Sprite]


class Part(NamedTuple):
    title: str
    sample_height: int
    entries: Sequence[Entry]

    @property
    def row_height(self) -> int:
        """The height of the tallest entry. Some languages need a third line."""
        lines = max(len(textwrap.wrap(entry.meaning, _LETTERS_A_LINE)) for entry in self.entries)
        return max(self.sample_height, lines * _LINE + 8)

    @property
    def height(self) -> int:
        return _HEADING + self.row_height * -(-len(self.entries) // _COLUMNS)


def legend_picture() -> Picture:
    """The whole key, for a page that scrolls."""
    return _picture(_key_to_units(), _unit_parts, _mark_parts, _terrain_parts)


def legend_pictures() -> list[Picture]:
    """The key in three, since Discord would shrink one tall picture."""
    return [
        _picture(_key_to_units(), _unit_parts),
        _picture(_("The key to the board's marks."), _mark_parts),
        _picture(_("The key to the board's terrain."), _terrain_parts),
    ]


def _picture(alt_text: str, *makers: Callable[[], list[Part]]) -> Picture:
    return Picture("key.png", alt_text, partial(_draw, makers))


def _key_to_units() -> str:
    kinds = ", ".join(f"{_(code)} {name(kind)}" for kind, code in codes.KINDS.items())
    return _("The key to the board. Units: {kinds}.", kinds=kinds)


def _unit_parts() -> list[Part]:
    return [
        Part(_("Units: the large figure is their blocks"), 68, _units()),
        Part(_("Armies, where a side has several"), 38, _armies()),
    ]


def _mark_parts() -> list[Part]:
    return [Part(_("Marks: a side has its nation's colour"), 128, _marks())]


def _terrain_parts() -> list[Part]:
    return [Part(_("Terrain: shown small below a unit"), 128, _terrain())]


def _units() -> list[Entry]:
    profiles = {troops.kind: troops.profile for troops in reversed(ALL_TROOPS)}
    return [
        Entry(
            name(kind), [counters.face(_SOUTH, profiles[kind].arm, _(code), profiles[kind].blocks)]
        )
        for kind, code in codes.KINDS.items()
    ]


def _armies() -> list[Entry]:
    tabs = {army: counters.army_tab(_(code)) for army, code in codes.ARMIES.items()}
    return [Entry(name(army), [tab._replace(corner=(-12, -9))]) for army, tab in tabs.items()]


def _marks() -> list[Entry]:
    line = _(codes.KINDS[Kind.LINE])
    dark, light = (counters.face(side, Arm.INFANTRY, line, 4) for side in (_SOUTH, _NORTH))
    square = counters.face(_NORTH, Arm.INFANTRY, line, 4, in_square=True)
    ground = scenery.tile(Terrain.OPEN)
    return [
        Entry(_("the south's unit"), [dark]),
        Entry(_("the north's unit"), [light]),
        Entry(_("in square"), [square]),
        Entry(_("lone leader"), [counters.lone_leader(_NORTH)]),
        Entry(_("with a leader"), [light, counters.attached_leader()]),
        Entry(_("leader ordered on his own"), [light, counters.attached_leader(ordered=True)]),
        Entry(_("ordered"), [light, counters.ordered()]),
        Entry(_("has battled"), [light, counters.battled()]),
        Entry(_("the south's objective"), [ground, marks.objective(_SOUTH)]),
        Entry(_("the north's objective"), [ground, marks.objective(_NORTH)]),
        Entry(_("objective scored"), [ground, marks.objective(_NORTH, scored=True)]),
        Entry(_("objective worth 3 banners"), [ground, marks.objective(_SOUTH, 3)]),
        Entry(_("the south's exit"), [ground, *_exit(_SOUTH)]),
        Entry(_("the north's exit"), [ground, *_exit(_NORTH)]),
        Entry(_("a named place"), [ground, marks.place_name("Valdorna")]),
        Entry(
            _("a unit to choose"), [ground, marks.highlight(), dark, marks.name_tag("C3", lit=True)]
        ),
        Entry(_("a hex to choose"), [ground, marks.highlight(), marks.name_plate("C3")]),
        Entry(_("move"), [arrow(Stroke.MOVE, 80, 0)]),
        Entry(_("attack"), [arrow(Stroke.ATTACK, 80, 0)]),
        Entry(_("retreat"), [arrow(Stroke.RETREAT, 80, 0)]),
    ]


def _exit(livery: Livery) -> list[Sprite]:
    return [marks.exit_rim(livery), marks.exit_arrow(livery, 1, 0)]


def _terrain() -> list[Entry]:
    works = [scenery.tile(Terrain.OPEN), scenery.works(5), scenery.works(0)]
    return [
        *(Entry(name(terrain), [scenery.tile(terrain)]) for terrain in Terrain),
        Entry(_("river: impassable"), [scenery.tile(Barrier.RIVER)]),
        Entry(_("rugged hill: impassable"), [scenery.tile(Barrier.RUGGED_HILL)]),
        Entry(_("field works"), works),
    ]


def _draw(makers: Sequence[Callable[[], list[Part]]]) -> bytes:
    parts = [part for make in makers for part in make()]
    sheet = Image.new("RGB", (_WIDTH, sum(part.height for part in parts) + _MARGIN), PAPER)
    top = 0
    for part in parts:
        _draw_part(sheet, part, top)
        top += part.height
    return small_png(sheet)


def _draw_part(sheet: Image.Image, part: Part, top: int) -> None:
    draw = ImageDraw.Draw(sheet)
    rule = top + _HEADING - 8
    draw.text((_MARGIN, rule - 8), part.title, INK, font(28, bold=True), "ls")
    draw.line((_MARGIN, rule, _WIDTH - _MARGIN, rule), FAINT, 2)
    for index, entry in enumerate(part.entries):
        row, column = divmod(index, _COLUMNS)
        left = _MARGIN + column * (_WIDTH - 2 * _MARGIN) / _COLUMNS
        middle = top + _HEADING + (row + 0.5) * part.row_height
        for sprite in entry.sprites:
            sprite.stamp(sheet, (left + _SAMPLE / 2, middle))
        meaning = textwrap.fill(entry.meaning, _LETTERS_A_LINE)
        draw.text((left + _SAMPLE + 4, middle), meaning, INK, font(24), "lm", spacing=2)
