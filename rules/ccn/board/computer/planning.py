"""A turn's orders and moves, found by trying every move of every piece that a card can order."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from rules.ccn.board import movement
from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.computer.footing import Footing
from rules.ccn.board.computer.outlook import Outlook, Survivors
from rules.ccn.board.computer.stakes import Survival
from rules.ccn.board.hexes import OFF_THE_BOARD, Hex
from rules.ccn.board.ordering import Licence, Pick
from rules.ccn.board.progress import Move, Progress
from rules.ccn.units import Tactic

_WORTH_AN_ORDER = 0.001
_VICTORY = 10
_NOT_LOST = 0.3
"""What the blocks of a unit that takes an exit cost, against blocks that are destroyed."""
_SECOND_LOOK = 4
"""How many of a piece's best moves are judged again, once others have moved."""


class Choice(NamedTuple):
    """What one piece does with an order, and how much better that is than having none."""

    gain: float
    move: Move | None
    survivors: Survivors


class Manoeuvre(NamedTuple):
    gain: float
    picks: tuple[Pick, ...]
    moves: tuple[Move, ...]


class Planner:
    """Plans one turn, with any card. It remembers each piece's choices from card to card."""

    def __init__(self, start: Progress, outlook: Outlook) -> None:
        self._start, self._outlook = start, outlook
        self._choices: dict[tuple[Pick, Tactic | None, bool], list[Choice]] = {}

    def promise(self, given: Licence) -> float:
        """Roughly what a card would gain, as if each of its pieces acted alone."""
        return sum(self._alone(pick, given)[0].gain for pick in self._picks(given))

    def plan(self, given: Licence) -> Manoeuvre:
        """Let the pieces choose one by one, each in the light of those before it."""
        picks = self._picks(given)
        progress = replace(self._start, licence=given).ordering(picks)
        gain, survivors = 0.0, dict[Hex, Survival]()
        for pick in picks:
            if progress.field.blocks[pick.place].has_moved:  # Another piece has joined it.
                continue
            liked = {each.move for each in self._alone(pick, given)[:_SECOND_LOOK]}
            moves = [move for move in _moves(progress, pick) if move in liked or move is None]
            best = self._ranked(progress, pick, moves, survivors)[0]
            gain += best.gain
            survivors |= best.survivors
            if best.move:
                progress = progress.moving(best.move)
        return Manoeuvre(gain, picks, progress.moves)

    def _picks(self, given: Licence) -> tuple[Pick, ...]:
        """The pieces that gain most by an order. A leader who is with a unit stays with it."""
        gains = {p: self._alone(p, given)[0].gain for p in given.picks if not p.leader}
        picks: tuple[Pick, ...] = ()
        for pick in sorted(gains, key=gains.__getitem__, reverse=True):
            if gains[pick] > _WORTH_AN_ORDER and given.allows((*picks, pick)):
                picks = (*picks, pick)
        return picks

    def _alone(self, pick: Pick, given: Licence) -> list[Choice]:
        """A piece's choices if no other had an order, the best first."""
        key = (pick, given.tactic, given.long_march)
        if key not in self._choices:
            field = self._start.field
            block = field.blocks[pick.place]
            block = block.changed(tactic=given.tactic if block.is_unit else None)
            block = replace(block, ordered=True, has_battled=given.long_march)
            field = replace(field, blocks=field.blocks | {pick.place: block})
            progress = replace(self._start, licence=given, field=field)
            self._choices[key] = self._ranked(progress, pick, list(_moves(progress, pick)), {})
        return self._choices[key]

    def _ranked(
        self, progress: Progress, pick: Pick, moves: list[Move | None], survivors: Survivors
    ) -> list[Choice]:
        outlook, here, ways = (
            self._outlook,
            Footing(progress.field, pick.place),
            progress.ways(pick),
        )
        idle, choices = outlook.worth_idle(here, survivors), []
        for move in moves:
            if move is None:
                worth, left = outlook.worth_fighting(here, survivors)
            elif move.end is None:
                out_of_square = Footing(progress.moving(move).field, pick.place)
                worth, left = outlook.worth_fighting(out_of_square, survivors)
            else:
                after = movement.moved(progress.field, pick, move.end, ways[move.end])
                worth, left = self._arrival(here, after, move.end, survivors)
            choices.append(Choice(worth - idle, move, left))
        return sorted(choices, key=lambda choice: choice.gain, reverse=True)

    def _arrival(
        self, here: Footing, after: Battlefield, end: Hex, survivors: Survivors
    ) -> tuple[float, Survivors]:
        outlook, before, side = self._outlook, here.field, here.block.side
        if after.victor is not None:
            return (_VICTORY if after.victor == side else -_VICTORY), {}
        if end == OFF_THE_BOARD:
            won = (after.banners(side) - before.banners(side)) * outlook.stakes.banner[side]
            spent = outlook.stakes.blocks(here.block, here.block.unit.blocks) * _NOT_LOST
            return outlook.worth_of_ground(here) + won - (spent or outlook.weights.led), {}
        if end not in before.blocks:
            return outlook.worth_fighting(Footing(after, end), survivors)
        if here.block.is_unit:
            worth, left = outlook.worth_fighting(Footing(after, end), survivors)
            return worth + outlook.weights.led, left
        # The unit was there already, so only the difference that the leader makes to it counts.
        change = outlook.worth_of_hex(after, end) - outlook.worth_of_hex(before, end)
        return outlook.worth_of_ground(here) + change + outlook.weights.led, {}


def _moves(progress: Progress, pick: Pick) -> Iterator[Move | None]:
    """All that a piece can do with its order. None is to stay where it is."""
    yield None
    if pick in progress.squares_free_to_leave():
        yield Move(pick, None)
    for end in progress.ways(pick):
        yield Move(pick, end)
