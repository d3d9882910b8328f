"""Reads the terrain, the field works, the river rules and the names of places."""

import re
from collections.abc import Iterable, Mapping

from rules.ccn.board.country import Barrier, Country, FordRules
from rules.ccn.board.hexes import Direction, Hex, label
from rules.ccn.board.scenario_text.faults import ScenarioFault
from rules.ccn.board.scenario_text.outline import Part
from rules.ccn.board.scenario_text.problems import Problems
from rules.ccn.board.scenario_text.terms import split_terms
from rules.ccn.board.scenario_text.values import LONGEST_NAME, items, read_hex, read_name
from rules.ccn.board.scenario_text.vocabulary import (
    DIRECTIONS,
    RIVER_RULES,
    Keyword,
    RiverRule,
    SideKeyword,
)
from rules.ccn.terrain import Terrain
from rules.refusals import Illegal, Malformed

Tile = Terrain | Barrier

_FIRST_HEX = re.compile(r"\b[A-Za-z][0-9]{1,2}\b")
_CROSSINGS = ({Barrier.RIVER, Terrain.BRIDGE}, {Barrier.RIVER, Terrain.FORD})


def read_country(battle: Part, sides: Mapping[int, Part]) -> Country:
    tiles = _tiles(battle)
    rules, own_rules = _river_rules(battle, tiles)
    for place, tile in tiles.items():
        if tile is Barrier.RIVER and RiverRule.ALL_FORDABLE in (*rules, *own_rules.get(place, ())):
            tiles[place] = Terrain.FORD
    barriers = {place: tile for place, tile in tiles.items() if isinstance(tile, Barrier)}
    usual = _ford_rules(rules)
    return Country(
        {place: tile for place, tile in tiles.items() if isinstance(tile, Terrain)},
        barriers,
        _works(battle, barriers),
        fords_stop=usual.stops,
        fords_take_dice=usual.takes_dice,
        odd_fords={place: _ford_rules(own) for place, own in own_rules.items()},
        strongpoints=_strongpoints(sides, barriers),
        names=_names(battle),
    )


def check_passable(place: Hex, barriers: dict[Hex, Barrier]) -> None:
    if place in barriers:
        raise Illegal(ScenarioFault.IMPASSABLE, hex=label(place))


def passable_hexes(
    typed: Iterable[str], barriers: dict[Hex, Barrier], line: int, problems: Problems
) -> tuple[Hex, ...]:
    """Read hexes that a unit could stand in, and note an error for each other item."""
    hexes = set()
    for each in typed:
        with problems.at(line):
            place = read_hex(each)
            check_passable(place, barriers)
            hexes.add(place)
    return tuple(sorted(hexes))


def _river_rules(
    battle: Part, tiles: Mapping[Hex, Tile]
) -> tuple[set[RiverRule], dict[Hex, set[RiverRule]]]:
    """The rules of every river, and those of the hexes that have their own."""
    problems, general = battle.problems, set[RiverRule]()
    own: dict[Hex, set[RiverRule]] = {}
    asked_on: dict[Hex, int] = {}
    for line in battle.lines(Keyword.RIVER_RULES):
        (hexes, terms), rules = split_terms(line), set()
        for typed in terms or [""]:
            with problems.at(line.number):
                rules.add(RIVER_RULES.read(typed))
        if not hexes.value:
            general |= rules
            continue
        for place in passable_hexes(items(hexes, problems), {}, line.number, problems):
            own[place], asked_on[place] = own.get(place, set()) | rules, line.number
    for place, rules in own.items():
        forded = tiles.get(place) is Barrier.RIVER and RiverRule.ALL_FORDABLE in general | rules
        if rules and not forded and tiles.get(place) is not Terrain.FORD:
            problems.add(asked_on[place], ScenarioFault.NOT_A_FORD, hex=label(place))
    return general, own


def _ford_rules(rules: set[RiverRule]) -> FordRules:
    return FordRules(RiverRule.NO_STOP not in rules, RiverRule.NO_DICE not in rules)


def _strongpoints(
    sides: Mapping[int, Part], barriers: dict[Hex, Barrier]
) -> dict[Hex, tuple[int, ...]]:
    found: dict[Hex, set[int]] = {}
    for side, part in sides.items():
        for line in part.lines(SideKeyword.STRONGPOINTS):
            typed = items(line, part.problems)
            for place in passable_hexes(typed, barriers, line.number, part.problems):
                found.setdefault(place, set()).add(side)
    return {place: tuple(sorted(each)) for place, each in found.items()}


def _names(battle: Part) -> dict[Hex, str]:
    """Read lines such as `place: Orlac Bridge D5 D6`."""
    names: dict[Hex, str] = {}
    for line in battle.lines(Keyword.PLACE):
        with battle.problems.at(line.number):
            first = _FIRST_HEX.search(line.value)
            if not (first and first.start()):
                raise Malformed(ScenarioFault.PLACE_INCOMPLETE)
            name = read_name(line.value[: first.start()].strip(" ,;:=-"), LONGEST_NAME)
            typed = items(line._replace(value=line.value[first.start() :]), battle.problems)
            for place in passable_hexes(typed, {}, line.number, battle.problems):
                if names.setdefault(place, name) != name:
                    battle.problems.add(line.number, ScenarioFault.NAMED_TWICE, hex=label(place))
    return names


def _tiles(battle: Part) -> dict[Hex, Tile]:
    tiles: dict[Hex, Tile] = {}
    for tile, line in battle.entries:
        if isinstance(tile, Tile):
            for typed in items(line, battle.problems):
                with battle.problems.at(line.number):
                    _lay(tiles, read_hex(typed), tile)
    return tiles


def _lay(tiles: dict[Hex, Tile], place: Hex, tile: Tile) -> None:
    """Put a tile in a hex. Only a bridge or a ford may share one, with the river it crosses."""
    there = tiles.get(place, tile)
    if there is not tile and {there, tile} not in _CROSSINGS:
        raise Illegal(ScenarioFault.TWO_TERRAINS, hex=label(place))
    tiles[place] = there if tile is Barrier.RIVER else tile


def _works(battle: Part, barriers: dict[Hex, Barrier]) -> dict[Hex, tuple[Direction, ...]]:
    works: dict[Hex, tuple[Direction, ...]] = {}
    for line in battle.lines(Keyword.WORKS):
        for hexes, sides in _runs(items(line, battle.problems)):
            if not (hexes and sides):
                battle.problems.add(line.number, ScenarioFault.WORKS_INCOMPLETE)
            facing = set()
            for typed in sides:
                with battle.problems.at(line.number):
                    facing.add(DIRECTIONS.read(typed))
            for typed in hexes:
                with battle.problems.at(line.number):
                    place = read_hex(typed)
                    check_passable(place, barriers)
                    protected = facing.union(works.get(place, ()))
                    works[place] = tuple(side for side in Direction if side in protected)
    return works


def _runs(typed: list[str]) -> list[tuple[list[str], list[str]]]:
    """Split the items into runs of hexes, each with the hexsides that follow it."""
    runs: list[tuple[list[str], list[str]]] = []
    for item in typed:
        is_side = item.isalpha()
        if not runs or (runs[-1][1] and not is_side):
            runs.append(([], []))
        hexes, sides = runs[-1]
        (sides if is_side else hexes).append(item)
    return runs
