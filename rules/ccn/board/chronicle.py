"""What a game remembers of its past: its scenario, and the board after each turn."""

from collections.abc import Sequence
from dataclasses import replace

from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.country import Country
from rules.ccn.board.hexes import Hex
from rules.ccn.board.progress import Progress, Trace
from rules.ccn.board.scenario import Scenario
from rules.value import Value


class TurnRecord(Value, stored_as="ccn.TurnRecord"):
    """What a turn changed, as the way back from its end to its start.

    Working back from the present board needs no scenario, which an older game has not kept.
    """

    number: int
    side: int
    trail: tuple[Trace, ...]
    before: Battlefield
    """It has no terrain, and only the blocks that the turn moved or changed."""
    entered: tuple[Hex, ...]
    """The hexes that were empty before the turn, and not after it."""

    @classmethod
    def of(cls, number: int, start: Battlefield, end: Progress) -> "TurnRecord":
        now = end.field.blocks
        changed = {at: block for at, block in start.blocks.items() if now.get(at) != block}
        before = replace(start, country=Country(), blocks=changed)
        entered = tuple(sorted(now.keys() - start.blocks.keys()))
        return cls(number, end.side, end.trail, before, entered)

    def undoing(self, end: Battlefield) -> Battlefield:
        stayed = {at: block for at, block in end.blocks.items() if at not in self.entered}
        return replace(self.before, country=end.country, blocks=stayed | self.before.blocks)


class Chronicle(Value, stored_as="ccn.Chronicle"):
    """All of it is public. Play needs none of it, so it is kept in the game's archive."""

    scenario: Scenario | None = None
    turns: tuple[TurnRecord, ...] = ()

    @classmethod
    def of(cls, parts: Sequence[Scenario | TurnRecord]) -> "Chronicle":
        scenario = next((each for each in parts if isinstance(each, Scenario)), None)
        return cls(scenario, tuple(each for each in parts if isinstance(each, TurnRecord)))

    @property
    def parts(self) -> tuple[Scenario | TurnRecord, ...]:
        return (self.scenario, *self.turns) if self.scenario else self.turns

    def adding(self, turn: TurnRecord) -> "Chronicle":
        return replace(self, turns=(*self.turns, turn))

    def boards(self, last: Battlefield) -> dict[int, Battlefield]:
        """The board after each recorded turn, by its number, given the board after the last."""
        boards = {}
        for turn in reversed(self.turns):
            boards[turn.number], last = last, turn.undoing(last)
        return boards
