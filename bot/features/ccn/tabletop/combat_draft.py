"""A combat that is still being described."""

from dataclasses import replace

from bot.engine import GameView
from bot.features.ccn.kinds import SIDES
from bot.features.ccn.tabletop.which_game import (
    WhichGame,
    procedure_start,
    runs_both,
    score_of,
    sides_run,
)
from rules.ccn.tabletop.pieces import Piece, combat_of
from rules.ccn.tabletop.procedures import Combat
from rules.ccn.troops import Army
from rules.table import Party
from rules.value import Value


class CombatDraft(Value, stored_as="ccn.Draft"):
    venue: WhichGame
    """Stored under this name. Read it as `which_game`."""
    side: Party
    pieces: tuple[Piece, ...]
    """The attacker, the defender, and then any batteries."""
    is_bonus: bool = False

    @property
    def which_game(self) -> WhichGame:
        return self.venue

    def replacing(self, index: int, *pieces: Piece) -> "CombatDraft":
        return replace(self, pieces=(*self.pieces[:index], *pieces, *self.pieces[index + 1 :]))

    def fitted(self, game: GameView) -> "CombatDraft":
        """Give the attack to the viewer's side, which changes if the enemy began the game first."""
        mine = sides_run(game)
        return replace(self, side=mine[0]) if len(mine) == 1 else self

    def combat(self, game: GameView) -> Combat:
        start = procedure_start(game, self.side)
        return combat_of(*start, self.pieces, is_bonus=self.is_bonus, runs_both=runs_both(game))


def likely_side(game: GameView, army: Army, against: Army | None = None) -> Party:
    """The viewer's side. If he runs both, the one that this army is probably on."""
    mine = sides_run(game)
    return mine[0] if len(mine) == 1 else score_of(game).likely_side(SIDES, army, against)
