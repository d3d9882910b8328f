"""Puts each side's units and leaders on the board."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from rules.ccn.board.battlefield import Block
from rules.ccn.board.country import Country
from rules.ccn.board.hexes import Hex, label
from rules.ccn.board.movement import can_join
from rules.ccn.board.scenario_text.faults import ScenarioFault
from rules.ccn.board.scenario_text.ground import check_passable
from rules.ccn.board.scenario_text.outline import Part
from rules.ccn.board.scenario_text.values import items, read_placement, split_leaders_name
from rules.ccn.faults import CombatFault
from rules.ccn.troops import Army, Kind
from rules.ccn.unit_names import UnitName, find_army, troops_of
from rules.ccn.units import Unit
from rules.refusals import Illegal

MOST_PIECES = 30


class Deployment:
    def __init__(self, country: Country) -> None:
        self.country = country
        self.blocks: dict[Hex, Block] = {}
        self.lines: dict[Hex, int] = {}
        """The line of the file that put a piece in each hex."""

    def add_side(self, side: int, part: Part, side_name: str = "") -> None:
        problems = part.problems
        listed = [
            (key, line, items(line, problems))
            for key, line in part.entries
            if isinstance(key, UnitName)
        ]
        if not part.has_unknown_line and all(name.kind is Kind.LEADER for name, *_rest in listed):
            problems.add(part.begins, ScenarioFault.NO_UNIT)
        usual = _leaders_army(side_name, (name for name, _line, hexes in listed for _hex in hexes))
        pieces = 0
        for name, line, hexes in listed:
            unit = None
            with problems.at(line.number):
                unit = _fresh(name, usual)
            for typed in hexes:
                pieces += 1
                with problems.at(line.number):
                    at, called = (
                        split_leaders_name(typed) if name.kind is Kind.LEADER else (typed, "")
                    )
                    place, blocks = read_placement(at)
                    if unit:
                        self._place(place, _block(side, unit, blocks, called), line.number)
        if pieces > MOST_PIECES:
            problems.add(part.begins, ScenarioFault.TOO_MANY_PIECES, most=MOST_PIECES)

    def _place(self, place: Hex, block: Block, line: int) -> None:
        check_passable(place, self.country.barriers)
        if not self.country.admits(place, block.unit.arm):
            raise Illegal(CombatFault.CLOSED_TO_GUNS, terrain=self.country.at(place))
        if there := self.blocks.get(place):
            if not can_join(block, there):
                raise Illegal(ScenarioFault.HEX_TAKEN, hex=label(place), n=self.lines[place])
            block = block.joined_by(there)
        self.blocks[place] = block
        self.lines.setdefault(place, line)


def _leaders_army(side_name: str, pieces: Iterable[UnitName]) -> Army:
    """The army of a leader who is given none: the side's namesake, or else its largest."""
    sizes = Counter(name.army for name in pieces if name.army)
    named = find_army(side_name)
    if named and named in sizes and named is not Army.ALLIED:  # “Allies” may be anyone.
        return named
    return max(sizes, key=sizes.__getitem__, default=Army.FRENCH)


def _fresh(name: UnitName, usual: Army) -> Unit:
    if name.army is None and name.kind is not Kind.LEADER:
        raise Illegal(ScenarioFault.NO_ARMY)
    return Unit.fresh(troops_of(name.army or usual, name.kind))


def _block(side: int, unit: Unit, blocks: int | None, leader_name: str) -> Block:
    if blocks is not None:
        if unit.leader:
            raise Illegal(ScenarioFault.LEADER_WITH_BLOCKS)
        unit = replace(unit, blocks=blocks)
        unit.check()
    return Block(side, unit, unit.blocks, leader_name=leader_name)
