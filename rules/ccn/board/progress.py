"""A turn as both players see it, and what its player can do next without a die."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import StrEnum, auto

from rules.ccn.board import movement, targets
from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.cards import Card
from rules.ccn.board.faults import BoardFault
from rules.ccn.board.hexes import OFF_THE_BOARD, Hex, label
from rules.ccn.board.movement import Way
from rules.ccn.board.ordering import Licence, Pick, with_orders
from rules.ccn.board.targets import Strike
from rules.ccn.combat.attack import Attack
from rules.refusals import Illegal
from rules.value import Value


class Stroke(StrEnum):
    MOVE = auto()
    ATTACK = auto()
    RETREAT = auto()


class Trace(Value, stored_as="ccn.Trace"):
    stroke: Stroke
    side: int
    start: Hex
    end: Hex


class Move(Value, stored_as="ccn.Move"):
    pick: Pick
    end: Hex | None
    """Where it goes, which may be `OFF_THE_BOARD`, or None to leave square."""


class Progress(Value, stored_as="ccn.Progress"):
    field: Battlefield
    side: int
    hands: tuple[int, int]
    """How many cards each side holds."""
    card: Card | None = None
    """The card in effect, once one is played. For Counter-Attack, the card that it repeats."""
    licence: Licence = Licence()
    picks: tuple[Pick, ...] = ()
    moves: tuple[Move, ...] = ()
    trail: tuple[Trace, ...] = ()
    """This turn's moves, attacks and retreats. Until a card is played, the last turn's."""
    combats: int = 0
    bonus: Hex | None = None
    """Cavalry that must make its bonus melee now or never."""
    cancelled: bool = False
    """Whether guerrillas have cancelled the card."""

    @property
    def _settled(self) -> set[Hex]:
        """The hexes where a move has begun or ended this turn."""
        ends = {move.end for move in self.moves if move.end is not None}
        return ends | {move.pick.place for move in self.moves}

    def open_picks(self) -> list[Pick]:
        """The pieces whose order can still be given or withdrawn, with no move taken back."""
        settled = self._settled
        return [] if self.combats else [p for p in self.licence.picks if p.place not in settled]

    def ordering(self, picks: Sequence[Pick]) -> "Progress":
        if self.combats:
            raise Illegal(BoardFault.MOVES_OVER)
        picks, settled = tuple(dict.fromkeys(picks)), self._settled
        self.licence.check(picks)
        for pick in (*picks, *self.picks):
            if pick.place in settled and (pick in picks) != (pick in self.picks):
                raise Illegal(BoardFault.ORDERS_GIVEN, hex=label(pick.place))
        field = with_orders(self.field, self.licence, picks, settled)
        return replace(self, picks=picks, field=field)

    def ways(self, pick: Pick) -> dict[Hex, Way]:
        self._check_free(pick)
        if self._is_held_in_square(pick):
            return {}
        block = movement.mover(self.field, pick)
        # La Grande Manoeuvre gives a square only an ordinary order.
        long_march = self.licence.long_march and Move(pick, None) not in self.moves
        reach = movement.allowance(block.unit, long_march=long_march)
        return movement.ways(self.field, block, pick.place, reach, may_exit=True)

    def _is_held_in_square(self, pick: Pick) -> bool:
        return pick.leader and self.field.blocks[pick.place].unit.in_square

    def _check_free(self, pick: Pick) -> None:
        block, named = self.field.blocks.get(pick.place), label(pick.place)
        if self.combats:
            raise Illegal(BoardFault.MOVES_OVER)
        if block is None or block.side != self.side:
            raise Illegal(BoardFault.NOT_YOURS, hex=named)
        if block.has_moved and not (pick.leader and block.leader_ordered):
            raise Illegal(BoardFault.HAS_MOVED, hex=named)
        if not (block.leader_ordered if pick.leader else block.ordered):
            raise Illegal(BoardFault.NOT_ORDERED, hex=named)

    def _free(self) -> Iterator[Pick]:
        for place, block in self.field.of(self.side).items() if not self.combats else ():
            if block.ordered and not block.has_moved:
                yield Pick(place)
            if block.leader_ordered:
                yield Pick(place, leader=True)

    def movers(self) -> list[Pick]:
        return [pick for pick in self._free() if self.ways(pick)]

    def squares_free_to_leave(self) -> list[Pick]:
        squares = (pick for pick in self._free() if self.field.blocks[pick.place].unit.in_square)
        return [p for p in squares if not (p.leader or self.field.is_beside_cavalry(p.place))]

    def moving(self, move: Move) -> "Progress":
        start, ways = move.pick.place, self.ways(move.pick)
        done = replace(self, moves=(*self.moves, move))
        if move.end is None:
            if move.pick not in self.squares_free_to_leave():
                raise Illegal(BoardFault.MUST_STAY_IN_SQUARE, hex=label(start))
            return replace(
                done,
                field=self.field.placing(
                    {start: self.field.blocks[start].changed(in_square=False)}
                ),
            )
        if self._is_held_in_square(move.pick):
            raise Illegal(BoardFault.LEADER_IN_SQUARE, hex=label(start))
        if move.end == OFF_THE_BOARD and move.end not in ways:
            raise Illegal(BoardFault.NO_EXIT, hex=label(start))
        if move.end not in ways:
            raise Illegal(BoardFault.OUT_OF_REACH, hex=label(start), end=label(move.end))
        way = ways[move.end]
        done = replace(done, field=movement.moved(self.field, move.pick, move.end, way))
        last = move.end if way.edge is None else way.edge  # An exit is traced as far as the edge.
        return done if last == start else done.tracing(Stroke.MOVE, self.side, start, last)

    def could_attack_after(self, move: Move) -> bool:
        if move.end is None or move.pick.leader or not self.field.blocks[move.pick.place].is_unit:
            return False
        return any(targets.strikes(self.moving(move).field, self.side, only=move.end))

    def tracing(self, stroke: Stroke, side: int, start: Hex, end: Hex) -> "Progress":
        return replace(self, trail=(*self.trail, Trace(stroke, side, start, end)))

    def strikes(self) -> list[Strike]:
        return list(targets.strikes(self.field, self.side, only=self.bonus))

    def attack(self, strike: Strike) -> Attack:
        if self.licence.only_marches(self.picks):
            raise Illegal(BoardFault.ONLY_MARCHES)
        if self.bonus not in (None, strike.start):
            raise Illegal(BoardFault.BONUS_FIRST)
        return targets.attack_for(self.field, self.side, strike, is_bonus=self.bonus is not None)
