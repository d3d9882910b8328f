"""The terrain of a scenario."""

from dataclasses import field
from enum import StrEnum, auto

from rules.ccn.board.hexes import Direction, Hex, lies_towards, neighbours
from rules.ccn.terrain import Ground, Terrain
from rules.ccn.troops import Arm
from rules.value import Value


class Barrier(StrEnum):
    RIVER = auto()
    RUGGED_HILL = auto()


class FordRules(Value, stored_as="ccn.FordRules"):
    stops: bool = True
    takes_dice: bool = True


class Country(Value, stored_as="ccn.Country"):
    terrain: dict[Hex, Terrain] = field(default_factory=dict)
    barriers: dict[Hex, Barrier] = field(default_factory=dict)
    """The impassable hexes."""
    works: dict[Hex, tuple[Direction, ...]] = field(default_factory=dict)
    """The hexsides that field works protect, in each hex that has any."""
    fords_stop: bool = True
    fords_take_dice: bool = True
    odd_fords: dict[Hex, FordRules] = field(default_factory=dict)
    """The fords that have rules of their own."""
    strongpoints: dict[Hex, tuple[int, ...]] = field(default_factory=dict)
    """The sides whose units may ignore one more flag, in each hex where any may."""
    names: dict[Hex, str] = field(default_factory=dict)
    """The name of the place that a hex is part of. A place may have several hexes."""

    def at(self, place: Hex) -> Terrain:
        return self.terrain.get(place, Terrain.OPEN)

    def ford_rules(self, place: Hex) -> FordRules:
        return self.odd_fords.get(place) or FordRules(self.fords_stop, self.fords_take_dice)

    def admits(self, place: Hex, arm: Arm) -> bool:
        return place not in self.barriers and (
            arm is not Arm.ARTILLERY or self.at(place).admits_guns
        )

    def protects(self, place: Hex, against: Hex) -> bool:
        return any(lies_towards(place, against, side) for side in self.works.get(place, ()))

    def stops(self, start: Hex, end: Hex) -> bool:
        """Whether this step is the last of a move."""
        terrain = self.at(end)
        by_terrain = self.ford_rules(end).stops if terrain is Terrain.FORD else terrain.stops
        return by_terrain or self.protects(end, start) or self.protects(start, end)

    def ground(self, place: Hex, facing: Hex) -> Ground:
        harmless = self.at(place) is Terrain.FORD and not self.ford_rules(place).takes_dice
        return Ground(Terrain.OPEN if harmless else self.at(place), self.protects(place, facing))

    def screens(self, place: Hex) -> bool:
        """Whether it blocks sight from anywhere. A hill depends on who is looking."""
        terrain = self.at(place)
        return (
            terrain.is_wooded
            or terrain.is_built_up
            or self.barriers.get(place) is Barrier.RUGGED_HILL
        )

    def hill(self, place: Hex) -> list[Hex]:
        """Every hex of the hill that it is on."""
        found = [place] * (self.at(place) is Terrain.HILL)
        for each in found:
            found += [n for n in neighbours(each) if self.at(n) is Terrain.HILL and n not in found]
        return found
