"""What the results of the Mother Russia roll can buy."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, StrEnum, auto
from itertools import pairwise

from rules.ccn.board.battlefield import Battlefield, Block
from rules.ccn.board.hexes import SIDES, SOUTH, Direction, Hex, neighbours, rows_from_edge
from rules.ccn.board.movement import can_join
from rules.ccn.board.scenario import MotherRussia
from rules.ccn.combat.faces import Faces
from rules.ccn.terrain import Terrain
from rules.ccn.troops import Arm, Army, Kind, Trait, Troops
from rules.ccn.units import Unit
from rules.dice.faces import Symbol
from rules.refusals import Illegal
from rules.value import Value


class Aid(StrEnum):
    """What one result gives. The first three are a fourth block for such a unit."""

    LINE = auto()
    BATTERY = auto()
    LIGHT = auto()
    COSSACKS = auto()
    WORKS = auto()


class ReinforcementFault(Enum):
    NOT_ON_OFFER = auto()


_PRICES = {
    Aid.LINE: Symbol.INFANTRY,
    Aid.BATTERY: Symbol.ARTILLERY,
    Aid.LIGHT: Symbol.FLAG,
    Aid.COSSACKS: Symbol.CAVALRY,
    Aid.WORKS: Symbol.SABRE,
}
_COSSACKS = Unit.fresh(Troops(Army.RUSSIAN, Kind.COSSACK))
_DIGGABLE = (Terrain.OPEN, Terrain.HILL, Terrain.FOREST, Terrain.TOWN)


def facings(side: int) -> list[tuple[Direction, Direction]]:
    """Each two adjoining sides of a hex, clockwise from the pair that faces this side's enemy."""
    compass = list(Direction)
    first = compass.index(Direction.NW if side == SOUTH else Direction.SE)
    return list(pairwise(compass[first:] + compass[: first + 1]))


class Reinforcement(Value, stored_as="ccn.Reinforcement"):
    aid: Aid
    place: Hex
    facing: tuple[Direction, ...] = ()
    """The sides that field works protect."""


class Levy(Value, stored_as="ccn.Levy"):
    """The board while the Russian spends his roll, and the results that he has left."""

    rule: MotherRussia
    field: Battlefield
    faces: Faces
    raised: tuple[Hex, ...] = ()
    """The Cossacks placed so far. More need a neighbour from the set-up, which these are not."""

    def offers(self) -> list[Reinforcement]:
        """All that one of the results left could buy."""
        void = {Aid.COSSACKS: not self.rule.cossacks, Aid.WORKS: not self.rule.works}
        return [
            Reinforcement(aid, place, facing)
            for aid in Aid
            if self._price(aid) and not void.get(aid)
            for place in self._places(aid)
            for facing in (facings(self.rule.side) if aid is Aid.WORKS else [()])
        ]

    def taking(self, chosen: Reinforcement) -> "Levy":
        price = self._price(chosen.aid)
        if price is None or chosen not in self.offers():
            raise Illegal(ReinforcementFault.NOT_ON_OFFER)
        spent = self.faces.index(price)
        return replace(
            self,
            field=reinforced(self.field, self.rule.side, chosen),
            faces=self.faces[:spent] + self.faces[spent + 1 :],
            raised=self.raised + (chosen.place,) * (chosen.aid is Aid.COSSACKS),
        )

    def suggestion(self) -> tuple[Reinforcement, ...]:
        """A fair way to spend the rest: blocks and works at the front, and Cossacks behind."""
        side = self.rule.side
        forward = facings(side)[0]

        def preference(each: Reinforcement) -> tuple[bool, int, int]:
            depth = rows_from_edge(each.place, side)
            costs_a_flag = self._price(each.aid) is Symbol.FLAG
            order = list(Aid).index(each.aid)
            return costs_a_flag, order, depth if each.aid is Aid.COSSACKS else -depth

        offers = [each for each in self.offers() if each.facing in ((), forward)]
        if not offers:
            return ()
        best = min(offers, key=preference)
        return best, *self.taking(best).suggestion()

    def _price(self, aid: Aid) -> Symbol | None:
        """The result that would pay for this: its own, or else a flag."""
        return next((face for face in (_PRICES[aid], Symbol.FLAG) if face in self.faces), None)

    def _places(self, aid: Aid) -> list[Hex]:
        own, country = self.field.of(self.rule.side), self.field.country
        if aid is Aid.COSSACKS:
            return sorted(set(self._room_for_cossacks()))
        if aid is Aid.WORKS:
            return [
                place
                for place, block in own.items()
                if block.unit.arm in (Arm.INFANTRY, Arm.ARTILLERY)
                and country.at(place) in _DIGGABLE
                and place not in country.works
            ]
        return [place for place, block in own.items() if _fourth_block(block.unit) is aid]

    def _room_for_cossacks(self) -> Iterator[Hex]:
        field, side = self.field, self.rule.side
        for place, block in field.of(side).items():
            is_host = block.is_unit and block.unit.troops.army is Army.RUSSIAN
            for each in neighbours(place) if is_host and place not in self.raised else ():
                there = field.blocks.get(each)
                is_free = there is None or can_join(_cossacks(side), there)
                if is_free and field.country.admits(each, Arm.CAVALRY) and not self._wins(each):
                    yield each

    def _wins(self, place: Hex) -> bool:
        """Whether Cossacks here would hold enough objectives to win before any move."""
        field = reinforced(self.field, self.rule.side, Reinforcement(Aid.COSSACKS, place))
        return any(field.scoring(side).victor is not None for side in SIDES)


def _cossacks(side: int) -> Block:
    return Block(side, _COSSACKS, _COSSACKS.blocks)


def _fourth_block(unit: Unit) -> Aid | None:
    """The aid that would give this unit its fourth block, if it has its usual three."""
    if not unit.troops.has(Trait.REINFORCED) or unit.blocks != unit.troops.profile.blocks:
        return None
    return {Kind.LINE: Aid.LINE, Kind.LIGHT: Aid.LIGHT}.get(unit.troops.kind, Aid.BATTERY)


def reinforced(field: Battlefield, side: int, added: Reinforcement) -> Battlefield:
    place, there = added.place, field.blocks.get(added.place)
    if added.aid is Aid.WORKS:
        works = field.country.works | {place: tuple(d for d in Direction if d in added.facing)}
        return replace(field, country=replace(field.country, works=works))
    if added.aid is Aid.COSSACKS:
        return field.placing(
            {place: there.joined_by(_cossacks(side)) if there else _cossacks(side)}
        )
    block = field.blocks[place]
    blocks = block.unit.blocks + 1
    return field.placing({place: replace(block.changed(blocks=blocks), strength=blocks)})
