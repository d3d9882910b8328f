"""What a game played on a table remembers between its combats."""

from collections.abc import Sequence
from dataclasses import field, replace
from enum import StrEnum, auto
from typing import Any

from rules.ccn.combat.surroundings import USUAL_HAND, Camp
from rules.ccn.edition import LATEST, Edition
from rules.ccn.terrain import Ground
from rules.ccn.troops import Army, Trait, Troops
from rules.ccn.units import Unit
from rules.state import Figure, OpenState
from rules.table import Party
from rules.value import Value

TABLE = "table"
"""The lock: one attack is finished before the next is declared."""


class HouseRules(Value, stored_as="ccn.HouseRules"):
    banners_to_win: int = 0
    """0 until the players set it from their scenario."""
    first_strike: bool = True


class Tally(StrEnum):
    BANNERS = auto()
    OBJECTIVES = auto()
    HAND = auto()
    IRON_WILL = auto()


class SideScore(Value, stored_as="ccn.Books"):
    """One side's banners, hand, Iron Will and squares."""

    banners: int = 0
    objectives: int = 0
    hand: int = USUAL_HAND
    """The size of its full hand, counting any cards that squares tie up."""
    iron_will: int = 0
    squares: tuple[Troops, ...] = ()

    @property
    def total(self) -> int:
        return self.banners + self.objectives

    @property
    def cards_aside(self) -> int:
        return sum(not troops.has(Trait.FREE_SQUARE) for troops in self.squares)

    def without_square(self, troops: Troops) -> "SideScore":
        left = list(self.squares)
        if troops in left:
            left.remove(troops)
        return replace(self, squares=tuple(left))


class Breakthrough(Value, stored_as="ccn.Breakthrough"):
    """Cavalry that may still make its bonus melee."""

    side: Party
    unit: Unit
    ground: Ground


class Score(OpenState, stored_as="ccn.Score"):
    books: dict[Party, SideScore] = field(default_factory=dict)
    armies: dict[Army, Party] = field(default_factory=dict)
    """The side that each army last fought on."""
    breakthrough: Breakthrough | None = None

    def __getitem__(self, side: Party) -> SideScore:
        return self.books.get(side, SideScore())

    def with_side(self, side: Party, own: SideScore) -> "Score":
        return replace(self, books=self.books | {side: own})

    def victor(self, house: HouseRules) -> Party | None:
        won = (side for side, own in self.books.items() if own.total >= house.banners_to_win)
        return next(won, None) if house.banners_to_win else None

    def camp(self, side: Party, house: HouseRules, edition: Edition = LATEST) -> Camp:
        own = self[side]
        return Camp(
            side,
            max(own.hand - own.cards_aside, 0),
            own.cards_aside,
            own.iron_will,
            house.first_strike,
            house.banners_to_win - own.total if house.banners_to_win else None,
            masses=len(own.squares) - own.cards_aside,
            full_hand=own.hand,
            edition=edition,
        )

    def likely_side(self, sides: tuple[Party, Party], army: Army, against: Army | None) -> Party:
        """Guess an army's side from earlier combats. Failing that, the French are the first."""
        if army in self.armies:
            return self.armies[army]
        if against in self.armies:
            return sides[1 - sides.index(self.armies[against])]
        return sides[army is not Army.FRENCH]

    def figures(self, sides: Sequence[Party]) -> Sequence[Figure]:
        return [Tallied(side, tally) for side in sides for tally in Tally]


class Tallied(Figure, stored_as="ccn.Tallied"):
    """One number in one side's score."""

    tally: Tally

    shown_at_zero = False
    most = 20
    lock = TABLE

    def read(self, state: Score) -> int:
        return int(getattr(state[self.side], self.tally))

    def written(self, state: Score, value: int) -> Score:
        change: dict[str, Any] = {self.tally: value}
        return state.with_side(self.side, replace(state[self.side], **change))
