"""Positions drawn as text.

Each line is a row's number and then its hexes from column A. Capitals are the French, who sit in
the south, and small letters the British. A hex is any terrain, then any unit, then its blocks if
it has lost some, `*` for a leader with it and `]` if it is in square: `^I2*`. `.` is empty.
"""

import re
from dataclasses import replace

from rules.ccn.board.battlefield import Battlefield, Block
from rules.ccn.board.country import Barrier, Country
from rules.ccn.board.hexes import BY_LABEL, LETTERS, NORTH, SOUTH, Direction, label
from rules.ccn.terrain import Terrain
from rules.ccn.troops import Army, Kind, Troops
from rules.ccn.units import Unit

TERRAIN = {
    "^": Terrain.HILL,
    "&": Terrain.FOREST,
    "#": Terrain.TOWN,
    "~": Terrain.FORD,
    "_": Terrain.QUARRY,
}
BARRIERS = {"=": Barrier.RIVER, "!": Barrier.RUGGED_HILL}
KINDS = {
    "i": Kind.LINE,
    "s": Kind.LIGHT,
    "g": Kind.GRENADIER,
    "o": Kind.OLD_GUARD,
    "m": Kind.MILITIA,
    "c": Kind.HEAVY_CAVALRY,
    "d": Kind.LIGHT_CAVALRY,
    "a": Kind.FOOT_ARTILLERY,
    "h": Kind.HORSE_ARTILLERY,
    "l": Kind.LEADER,
}
_HEX = re.compile(r"(?P<land>[\W_]?)(?:(?P<kind>[a-zA-Z])(?P<blocks>\d?)(?P<marks>\*?\]?))?")


def drawn(drawing, works=None, armies=(Army.FRENCH, Army.BRITISH), to_win=9, **more):
    """`works` gives the protected sides by hex, as in `{"B4": "se sw"}`."""
    terrain, barriers, blocks = {}, {}, {}
    for row, *cells in map(str.split, drawing.strip().splitlines()):
        for column, cell in zip(LETTERS, cells, strict=False):
            place, parts = BY_LABEL[column + row], _HEX.fullmatch(cell)
            if parts["land"] in BARRIERS:
                barriers[place] = BARRIERS[parts["land"]]
            elif parts["land"] not in ("", "."):
                terrain[place] = TERRAIN[parts["land"]]
            if parts["kind"]:
                blocks[place] = _block(parts, armies)
    sides = {
        BY_LABEL[at]: tuple(map(Direction, each.split())) for at, each in (works or {}).items()
    }
    return Battlefield(Country(terrain, barriers, sides), blocks, to_win, **more)


def _block(parts, armies):
    side = SOUTH if parts["kind"].isupper() else NORTH
    fresh = Unit.fresh(Troops(armies[side], KINDS[parts["kind"].lower()]))
    unit = replace(
        fresh,
        blocks=int(parts["blocks"] or fresh.blocks),
        leader=fresh.leader or "*" in parts["marks"],
        in_square="]" in parts["marks"],
    )
    return Block(side, unit, fresh.blocks)


def pieces(field):
    """By hex, as they would be drawn."""
    letters = {kind: letter for letter, kind in KINDS.items()}

    def written(block):
        unit, letter = block.unit, letters[block.unit.troops.kind]
        return (
            (letter.upper() if block.side == SOUTH else letter)
            + str(unit.blocks) * (unit.blocks != block.strength)
            + "*" * (unit.leader and block.is_unit)
            + "]" * unit.in_square
        )

    return {label(place): written(block) for place, block in field.blocks.items()}


def labels(places):
    return " ".join(sorted(map(label, places)))
