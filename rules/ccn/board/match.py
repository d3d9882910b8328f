"""A match: one scenario played twice with sides swapped, and a play-off if that is level.

Its two players are numbered by the sides that they have in its latest game.
"""

from collections.abc import Sequence
from enum import StrEnum, auto
from fractions import Fraction

from rules.ccn.board.battlefield import Battlefield
from rules.state import Verdict
from rules.table import Party
from rules.value import Value

GAMES = 2
"""Not counting a play-off."""

Pair = tuple[int, int]


class Score(Value, stored_as="ccn.GameScore"):
    """What one finished game counts for, by side."""

    winner: int
    banners: Pair
    lost: Pair
    """Blocks, with each killed leader as one."""

    @classmethod
    def of(cls, field: Battlefield, lost: Pair, winner: int) -> "Score":
        """The winner counts exactly the target, however he won."""
        held = field.banners(1 - winner)
        return cls(winner, (held, field.to_win) if winner else (field.to_win, held), lost)

    def swapped(self) -> "Score":
        return Score(1 - self.winner, self.banners[::-1], self.lost[::-1])


class Margin(StrEnum):
    """What decided a match."""

    BANNERS = auto()
    BLOCKS = auto()
    PLAY_OFF = auto()


class Match(Value):
    games: tuple[Score, ...]
    """Oldest first, and each by player."""

    @classmethod
    def of(cls, by_side: Sequence[Score]) -> "Match":
        """From its games as they were played, each with the sides of the last one swapped."""
        last = len(by_side) - 1
        return cls(tuple(s.swapped() if (last - n) % 2 else s for n, s in enumerate(by_side)))

    @property
    def banners(self) -> Pair:
        return _total([game.banners for game in self.games[:GAMES]])

    @property
    def lost(self) -> Pair:
        return _total([game.lost for game in self.games[:GAMES]])

    @property
    def decision(self) -> tuple[int, Margin] | None:
        """Who has won and by what, or None if there is another game to play."""
        if len(self.games) < GAMES:
            return None
        if (ahead := _greater(self.banners)) is not None:
            return ahead, Margin.BANNERS
        if (bloodier := _greater(self.lost)) is not None:
            return 1 - bloodier, Margin.BLOCKS
        return (self.games[GAMES].winner, Margin.PLAY_OFF) if self.games[GAMES:] else None

    @property
    def league_points(self) -> tuple[Fraction, Fraction]:
        """Once both games are played. Neither blocks lost nor a play-off changes them."""
        first, second = self.games[:GAMES]
        ahead = _greater(self.banners)
        if first.winner == second.winner:
            ahead, points = first.winner, Fraction(3)
        else:
            points = Fraction(3, 2) if ahead is None else Fraction(2)
        return (3 - points, points) if ahead else (points, 3 - points)


class GameScored(Verdict, stored_as="ccn.GameScored"):
    parties: tuple[Party, Party]
    games: tuple[Score, ...]
    """Its match so far, each game by side. Empty if it was dealt before scores were kept."""

    @property
    def match(self) -> Match:
        return Match.of(self.games)

    @property
    def carried_over(self) -> tuple[Score, ...]:
        """The games that the next one follows in its match: none, once this match is decided."""
        return () if self.match.decision else self.games


def _total(pairs: Sequence[Pair]) -> Pair:
    return sum(pair[0] for pair in pairs), sum(pair[1] for pair in pairs)


def _greater(pair: Pair) -> int | None:
    return None if pair[0] == pair[1] else pair.index(max(pair))
