"""The units that a player describes for a combat, and the combat that they make."""

from collections.abc import Sequence
from dataclasses import replace

from rules.ccn.combat.attack import MAX_BATTERIES, Attack, Battery
from rules.ccn.combat.count import MELEE
from rules.ccn.combat.reactions import Reaction
from rules.ccn.combat.surroundings import Position, Tabletop
from rules.ccn.edition import LATEST
from rules.ccn.tabletop.procedures import Combat
from rules.ccn.tabletop.score import HouseRules, Score
from rules.ccn.troops import ALL_TROOPS, Arm, Army, Troops
from rules.ccn.units import Unit
from rules.sides import BySide, Side
from rules.table import Party
from rules.value import Value

ATTACKER, DEFENDER = 0, 1
"""Their places among a combat's pieces. Any batteries come after them."""


class Piece(Value, stored_as="ccn.Piece"):
    """One unit in a combat, with all that the player has said of it."""

    unit: Unit
    position: Position = Position()
    range: int = 1
    hand: int | None = None
    """The cards in its side's hand. None leaves that to the score."""
    iron_will: int | None = None
    """Its side's counters. None leaves that to the score."""
    reaction: Reaction | None = None


def combat_of(
    players: BySide[Party],
    score: Score,
    house: HouseRules,
    pieces: Sequence[Piece],
    *,
    is_bonus: bool,
    runs_both: bool,
) -> Combat:
    """Build the combat. The defender's reaction counts only from someone who runs both sides."""
    attacker, defender, *guns = pieces
    batteries = tuple(Battery(each.unit, each.range, each.position.ground) for each in guns)
    for side, piece in zip(Side, (attacker, defender), strict=True):
        own = score[players[side]]
        if piece.hand is not None:
            own = replace(own, hand=piece.hand + own.cards_aside)
        if piece.iron_will is not None:
            own = replace(own, iron_will=piece.iron_will)
        score = score.with_side(players[side], own)
    return Combat(
        players,
        score,
        house,
        Attack(BySide(attacker.unit, defender.unit), attacker.range, batteries, is_bonus),
        Tabletop(BySide(attacker.position, defender.position)),
        defender.reaction if runs_both else None,
        edition=LATEST,
    )


def supporting_guns(pieces: Sequence[Piece]) -> list[Troops]:
    """The artillery that could still join this combat, with the attacker's own army's first."""
    attacker, defender, *guns = pieces
    army = attacker.unit.troops.army
    if attacker.range > MELEE or len(guns) >= MAX_BATTERIES:
        return []
    if attacker.unit.arm is Arm.ARTILLERY or defender.unit.arm is Arm.LEADER:
        return []
    return [
        troops
        for troops in sorted(ALL_TROOPS, key=lambda each: each.army is not army)
        if troops.profile.arm is Arm.ARTILLERY
        and (troops.army is Army.FRENCH) == (army is Army.FRENCH)  # The French have no allies.
    ]
