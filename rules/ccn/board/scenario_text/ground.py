"""Reads the terrain, the field works and the river rules."""

import re
from collections.abc import Iterator

from rules.ccn.board.country import Barrier, Country
from rules.ccn.board.hexes import Direction, Hex, label
from rules.ccn.board.scenario_text.faults import ScenarioFault
from rules.ccn.board.scenario_text.outline import Part
from rules.ccn.board.scenario_text.values import items, read_hex
from rules.ccn.board.scenario_text.vocabulary import DIRECTIONS, RIVER_RULES, Keyword, RiverRule
from rules.ccn.terrain import Terrain
from rules.refusals import Illegal

Tile = Terrain | Barrier

_CROSSINGS = ({Barrier.RIVER, Terrain.BRIDGE}, {Barrier.RIVER, Terrain.FORD})


def read_country(battle: Part) -> Country:
    rules, tiles = set(_river_rules(battle)), _tiles(battle)
    if RiverRule.ALL_FORDABLE in rules:
        tiles |= {place: Terrain.FORD for place, tile in tiles.items() if tile is Barrier.RIVER}
    barriers = {place: tile for place, tile in tiles.items() if isinstance(tile, Barrier)}
    return Country(
        {place: tile for place, tile in tiles.items() if isinstance(tile, Terrain)},
        barriers,
        _works(battle, barriers),
        fords_stop=RiverRule.NO_STOP not in rules,
        fords_take_dice=RiverRule.NO_DICE not in rules,
    )


def check_passable(place: Hex, barriers: dict[Hex, Barrier]) -> None:
    if place in barriers:
        raise Illegal(ScenarioFault.IMPASSABLE, hex=label(place))


def _river_rules(battle: Part) -> Iterator[RiverRule]:
    for line in battle.lines(Keyword.RIVER_RULES):
        for typed in re.split("[,;]", line.value.rstrip(",;")):
            with battle.problems.at(line.number):
                yield RIVER_RULES.read(typed.strip())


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
