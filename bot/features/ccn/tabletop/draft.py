"""A combat that is still being described."""

from dataclasses import replace

from bot.engine import GameView
from bot.features.ccn.kinds import SIDES
from bot.features.ccn.tabletop.which_game import WhichGame, other, runs_both, setting_of, sides_run
from rules.ccn import Attack, Battery, Position, Tabletop, Unit
from rules.ccn.combat.reactions import Reaction
from rules.ccn.tabletop.procedures import Combat
from rules.ccn.troops import Army
from rules.sides import BySide, Side
from rules.table import Party
from rules.value import Value


class Piece(Value, stored_as="ccn.Piece"):
    """One unit on the panel."""

    unit: Unit
    position: Position = Position()
    range: int = 1
    hand: int | None = None
    iron_will: int | None = None
    """These two are the score's, unless given."""
    reaction: Reaction | None = None


ATTACKER, DEFENDER = 0, 1


class CombatDraft(Value, stored_as="ccn.Draft"):
    venue: WhichGame
    side: Party
    pieces: tuple[Piece, ...]
    """The attacker, the defender, and then any batteries."""
    is_bonus: bool = False

    def replacing(self, index: int, *pieces: Piece) -> "CombatDraft":
        return replace(self, pieces=(*self.pieces[:index], *pieces, *self.pieces[index + 1 :]))

    def fitted(self, game: GameView) -> "CombatDraft":
        """The enemy may have begun the game, and taken the first side, since this was opened."""
        mine = sides_run(game)
        return replace(self, side=mine[0]) if len(mine) == 1 else self

    def combat(self, game: GameView) -> Combat:
        attacker, defender, *guns = self.pieces
        batteries = tuple(Battery(each.unit, each.range, each.position.ground) for each in guns)
        players, score, house = setting_of(game, self.side)
        for side, piece in zip(Side, (attacker, defender), strict=True):
            books = score[players[side]]
            if piece.hand is not None:
                books = replace(books, hand=piece.hand + books.cards_aside)
            if piece.iron_will is not None:
                books = replace(books, iron_will=piece.iron_will)
            score = score.noting(players[side], books)
        return Combat(
            players,
            score,
            house,
            Attack(BySide(attacker.unit, defender.unit), attacker.range, batteries, self.is_bonus),
            Tabletop(BySide(attacker.position, defender.position)),
            defender.reaction if runs_both(game) else None,
        )


def likely_side(game: GameView, army: Army, against: Army | None = None) -> Party:
    """The side that this army is on, for someone who may speak for either."""
    mine, armies = sides_run(game), setting_of(game, SIDES[0])[1].armies
    if len(mine) == 1:
        return mine[0]
    if army in armies:
        return armies[army]
    if against in armies:
        return other(armies[against])
    return SIDES[army is not Army.FRENCH]
