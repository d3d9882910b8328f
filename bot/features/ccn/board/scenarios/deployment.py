"""Puts each side's units, leaders and objectives on the board."""

from dataclasses import replace

from bot.errors import Refused
from bot.features.ccn.board.scenarios.ground import check_passable
from bot.features.ccn.board.scenarios.outline import Section
from bot.features.ccn.board.scenarios.values import items, read_hex, read_post
from bot.features.ccn.board.scenarios.vocabulary import SideKeyword, UnitName
from bot.i18n import _
from rules.ccn.board.battlefield import Block, Objective
from rules.ccn.board.country import Country
from rules.ccn.board.hexes import Hex, label
from rules.ccn.board.movement import can_join
from rules.ccn.faults import CombatFault
from rules.ccn.troops import Army, Kind, Troops
from rules.ccn.units import Unit
from rules.refusals import Illegal

MOST_PIECES = 30


class Deployment:
    def __init__(self, country: Country) -> None:
        self.country = country
        self.blocks: dict[Hex, Block] = {}
        self.objectives: list[Objective] = []
        self.lines: dict[Hex, int] = {}
        """Where in the file each hex was filled."""

    def add_side(self, side: int, section: Section) -> None:
        self._add_pieces(side, section)
        for line in section.lines(SideKeyword.OBJECTIVES):
            for typed in items(line, section.problems):
                self._add_objective(side, typed, section, line.number)

    def _add_pieces(self, side: int, section: Section) -> None:
        problems = section.problems
        listed = [(key, line) for key, line in section.entries if isinstance(key, UnitName)]
        if all(name.kind is Kind.LEADER for name, _line in listed):
            problems.add(section.begins, _("This side needs a unit, such as “French line: C2”."))
        # A leader's army changes no rule, so he may go without saying it.
        usual = next((name.army for name, _line in listed if name.army), Army.FRENCH)
        pieces = 0
        for name, line in listed:
            unit = None
            with problems.at(line.number):
                unit = _fresh(name, usual)
            for typed in items(line, problems):
                pieces += 1
                with problems.at(line.number):
                    place, blocks = read_post(typed)
                    if unit:
                        self._place(place, _block(side, unit, blocks), line.number)
        if pieces > MOST_PIECES:
            problems.add(
                section.begins,
                _("A side can have at most {most} units and leaders.", most=MOST_PIECES),
            )

    def _place(self, place: Hex, block: Block, line: int) -> None:
        check_passable(place, self.country.barriers)
        if not self.country.admits(place, block.unit.arm):
            raise Illegal(CombatFault.CLOSED_TO_GUNS, terrain=self.country.at(place))
        if there := self.blocks.get(place):
            if not can_join(block, there):
                raise Refused(
                    _("{hex} is taken already, on line {n}.", hex=label(place), n=self.lines[place])
                )
            block = (block if block.is_unit else there).changed(leader=True)
        self.blocks[place] = block
        self.lines.setdefault(place, line)

    def _add_objective(self, side: int, typed: str, section: Section, line: int) -> None:
        hexes = set()
        for each in typed.split("+"):
            with section.problems.at(line):
                place = read_hex(each)
                check_passable(place, self.country.barriers)
                hexes.add(place)
        objective = Objective(side, tuple(sorted(hexes)))
        if objective in self.objectives:
            section.problems.add(line, _("This side has that objective already."))
        elif hexes:
            self.objectives.append(objective)


def _fresh(name: UnitName, usual: Army) -> Unit:
    if name.army is None and name.kind is not Kind.LEADER:
        raise Refused(_("Name the unit's army too, as in “French line”."))
    return Unit.fresh(Troops(name.army or usual, name.kind))


def _block(side: int, unit: Unit, blocks: int | None) -> Block:
    if blocks is not None:
        if unit.leader:
            raise Refused(_("A leader has no blocks to count. Give only his hex."))
        unit = replace(unit, blocks=blocks)
        unit.check()
    return Block(side, unit, unit.blocks)
