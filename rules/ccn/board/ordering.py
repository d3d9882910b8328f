"""Whom a card can order."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from rules.ccn.board.battlefield import Battlefield, Block
from rules.ccn.board.cards import Card
from rules.ccn.board.faults import BoardFault
from rules.ccn.board.hexes import HEXES, Hex, Section, label, sections
from rules.ccn.combat.faces import Faces
from rules.ccn.edition import LATEST, Edition
from rules.ccn.units import Tactic
from rules.dice.faces import Symbol
from rules.refusals import Illegal
from rules.value import Value

_ANY, _ALL, _FOUR = "any", len(HEXES), 4
_UP_TO_FOUR = (Tactic.BAYONET_CHARGE, Tactic.BOMBARD, Tactic.CAVALRY_CHARGE, Tactic.FIRE_AND_HOLD)


class Pick(Value, stored_as="ccn.Pick"):
    """What stands in a hex, or only the leader who is with the unit there."""

    place: Hex
    leader: bool = False


class Licence(Value, stored_as="ccn.Licence"):
    """What a card allows, fixed when it is played."""

    eligible: tuple[tuple[Pick, tuple[str, ...]], ...] = ()
    """Each piece that can be ordered, with the kinds of order that it could take."""
    quotas: tuple[dict[str, int], ...] = ({},)
    """The orders of each kind. The picks must all fit one of these."""
    tactic: Tactic | None = None
    long_march: bool = False
    is_fallback: bool = False

    @property
    def picks(self) -> list[Pick]:
        return [pick for pick, _kinds in self.eligible]

    @property
    def most(self) -> int:
        return max(map(self._most, self.quotas))

    def only_marches(self, picks: Collection[Pick]) -> bool:
        """Whether La Grande Manoeuvre bars these picks from battle, as it does two or more."""
        return self.long_march and len(picks) > 1

    def allows(self, picks: Collection[Pick]) -> bool:
        return not all(self._crowd(picks, quota) for quota in self.quotas)

    def check(self, picks: Collection[Pick]) -> None:
        for pick in picks:
            if pick not in self.picks:
                raise Illegal(BoardFault.CANNOT_BE_ORDERED, hex=label(pick.place))
        if len(self.quotas) == 1 and (crowd := self._crowd(picks, self.quotas[0])):
            rivals, most = crowd
            hexes = tuple(label(pick.place) for pick in rivals)
            raise Illegal(BoardFault.TOO_MANY_ORDERS, most=most, hexes=hexes)
        if not self.allows(picks):
            raise Illegal(BoardFault.NOT_TOGETHER)

    def obvious(self) -> list[Pick]:
        """The picks to tick at first: all if the card allows, or all but attached leaders."""
        candidates = (self.picks, [pick for pick in self.picks if not pick.leader])
        return next(filter(self.allows, candidates), [])

    def _crowd(
        self, picks: Collection[Pick], quota: Mapping[str, int]
    ) -> tuple[list[Pick], int] | None:
        """Picks that outnumber the orders open to them. If none do, all fit (Hall's theorem)."""
        kinds = dict(self.eligible)
        usable = {pick: quota.keys() & kinds[pick] for pick in picks}
        for size in range(len(quota) + 1):
            for some in combinations(quota, size):
                rivals = [pick for pick in picks if usable[pick].issubset(some)]
                if len(rivals) > (orders := sum(quota[kind] for kind in some)):
                    return rivals, orders
        return None

    def _most(self, quota: Mapping[str, int]) -> int:
        """The most picks that fit. Taking them greedily is exact, as they form a matroid."""
        taken: list[Pick] = []
        for pick in self.picks:
            if not self._crowd([*taken, pick], quota):
                taken.append(pick)
        return len(taken)


def licence(
    field: Battlefield,
    side: int,
    card: Card,
    command: int,
    faces: Faces = (),
    edition: Edition = LATEST,
) -> Licence:
    own = field.of(side)
    units = {Pick(place): block for place, block in own.items() if block.is_unit}
    every = [pick for place in own for pick in _picks(field, place, edition)]
    if orders := card.orders(command):
        return _limited(
            {pick: sections(pick.place, side) for pick in every},
            {str(s): n for s, n in orders.items()},
        )
    if card is Card.ELAN:
        arms = {
            pick: [Symbol.FLAG.name, *([units[pick].unit.arm.name] if pick in units else [])]
            for pick in every
        }
        return replace(
            _limited(arms, Counter(face.name for face in faces if face is not Symbol.SABRE)),
            tactic=Tactic.ELAN,
        )
    if card is Card.GRANDE_MANOEUVRE:
        squares = {pick for pick, block in units.items() if block.unit.in_square}
        kinds = {
            pick: ["square" if pick in squares else _ANY]
            for pick in every
            if Pick(pick.place) not in squares or not pick.leader
        }
        return replace(_limited(kinds, {_ANY: _FOUR}, {"square": 1}), long_march=True)
    if card.name not in Tactic.__members__:
        return Licence()
    return _tactical(field, side, Tactic(card), units, every)


def _tactical(
    field: Battlefield,
    side: int,
    tactic: Tactic,
    units: Mapping[Pick, Block],
    every: Sequence[Pick],
) -> Licence:
    named = [pick for pick, block in units.items() if block.unit.can_be_ordered_by(tactic)]
    if tactic is Tactic.LEADERSHIP:
        named += [pick for pick in every if pick not in units]
    if not named:
        return replace(_limited({pick: [_ANY] for pick in units}, {_ANY: 1}), is_fallback=True)
    if tactic is Tactic.FORCE_MARCH:
        found = _limited(
            {pick: sections(pick.place, side) for pick in named},
            *({section.value: _ALL} for section in Section),
        )
    else:
        if tactic in (Tactic.COLD_STEEL, Tactic.FIRE_AND_HOLD):
            named = [
                pick
                for pick in named
                if field.is_engaged(pick.place) == (tactic is Tactic.COLD_STEEL)
            ]
        found = _limited(
            {pick: [_ANY] for pick in named}, {_ANY: _FOUR if tactic in _UP_TO_FOUR else _ALL}
        )
    return replace(found, tactic=tactic)


def only(picks: Collection[Pick]) -> Licence:
    return _limited({pick: [_ANY] for pick in picks}, {_ANY: _ALL})


def idle_cards(
    field: Battlefield, side: int, hand: Sequence[Card], counter: Card | None
) -> tuple[Card, ...]:
    """The cards that would do nothing now. `counter` is what a Counter-Attack would repeat."""

    def is_idle(card: Card) -> bool:
        if card is Card.RALLY:
            return all(block.unit.blocks >= block.strength for block in field.of(side).values())
        if card in (Card.ELAN, Card.SHORT_SUPPLY):
            return False
        return not licence(field, side, card, len(hand)).eligible

    return tuple(
        card
        for card in dict.fromkeys(hand)
        if is_idle(counter if counter and card is Card.COUNTER_ATTACK else card)
    )


def _picks(field: Battlefield, place: Hex, edition: Edition) -> Iterator[Pick]:
    yield Pick(place)
    block = field.blocks[place]
    held = block.unit.in_square and (edition is Edition.FIRST or field.is_beside_cavalry(place))
    if block.is_unit and block.unit.leader and not held:
        yield Pick(place, leader=True)


def _limited(kinds: Mapping[Pick, Collection[str]], *quotas: Mapping[str, int]) -> Licence:
    offered = {kind for quota in quotas for kind in quota}
    usable = {
        pick: tuple(sorted(str(kind) for kind in each if kind in offered))
        for pick, each in kinds.items()
    }
    return Licence(
        tuple((pick, each) for pick, each in usable.items() if each), tuple(map(dict, quotas))
    )


def with_orders(
    field: Battlefield, given: Licence, picks: Collection[Pick], settled: Collection[Hex]
) -> Battlefield:
    """Mark the picks as ordered, and no others. A piece in a `settled` hex keeps its order."""
    marches_only, blocks = given.only_marches(picks), {}
    for place, block in field.blocks.items():
        if place in settled:
            blocks[place] = replace(block, has_battled=block.ordered and marches_only)
            continue
        ordered = Pick(place) in picks
        block = block.at_rest().changed(tactic=given.tactic if ordered and block.is_unit else None)
        blocks[place] = replace(
            block,
            ordered=ordered,
            leader_ordered=Pick(place, leader=True) in picks,
            has_battled=ordered and marches_only,
        )
    return replace(field, blocks=blocks)
