"""A piece in its hex, as a combat would find it."""

from collections.abc import Iterable, Iterator

from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.computer.threats import within
from rules.ccn.board.hexes import Hex
from rules.ccn.board.retreats import retreats
from rules.ccn.board.sight import sees
from rules.ccn.board.targets import ground_under, is_supported
from rules.ccn.combat.count import MELEE, reach
from rules.ccn.combat.surroundings import Position
from rules.ccn.troops import Arm

_AMPLE_ROOM = 2
"""A unit that can retreat this far is taken to have all the room that it needs."""


class Footing:
    def __init__(self, field: Battlefield, place: Hex) -> None:
        self.field, self.place, self.block = field, place, field.blocks[place]
        self.supported = is_supported(field, place)
        room = retreats(field, place, _AMPLE_ROOM)[0]
        self._room = None if room == _AMPLE_ROOM else room

    def facing(self, enemy: Hex) -> Position:
        return Position(ground_under(self.field, self.place, enemy), self.supported, self._room)

    def in_sight(self, enemies: Iterable[Hex]) -> Iterator[Hex]:
        """The enemies that it could probably attack. The rules still judge each attack made."""
        field, place, unit = self.field, self.place, self.block.unit
        if self.block.has_battled or not self.block.is_unit or unit.moved > unit.battle_move:
            return
        gaps = within(place, MELEE if field.is_engaged(place) else reach(unit))
        overhead = unit.arm is Arm.ARTILLERY
        for each in enemies:
            if each in gaps and (
                gaps[each] == MELEE or sees(field, place, each, overhead=overhead)
            ):
                yield each
