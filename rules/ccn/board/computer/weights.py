"""What the computer cares for at each level. A weight of 1 is about one whole unit."""

from typing import NamedTuple

from rules.ccn.board.computer.level import Level


class Weights(NamedTuple):
    block: float = 0.15
    crippled: float = 0.12
    """Cutting a unit down to its last block, which puts its banner within reach."""
    banner: float = 0.6
    last_banners: float = 0.6
    """Added to a banner's worth, divided by how many the side still needs."""
    dislodged: float = 0.04
    square: float = 0.1
    """What a square costs its owner: a card, and the unit's freedom to move."""
    caution: float = 0.5
    """How much of what the enemy could do to a unit next turn is counted against it."""
    second_threat: float = 0.6
    """Each further enemy's threat counts this share of the last, since few get an order."""
    advance: float = 0.035
    """For each hex nearer to the enemy."""
    support: float = 0.015
    led: float = 0.15
    """For a leader who is with a unit."""
    objective: float = 0.5
    """For each banner that an objective is worth."""
    held: float = 0.25
    """For each banner that is at stake if a unit is driven from its hex."""
    towards_goal: float = 0.02
    """For each hex nearer to an objective or an exit."""
    first_strike: float = 0.1
    """What the card must save before it is played."""
    guerrilla: float = 0.3
    iron_will: float = 0.15
    battle_back: float = 0.04
    """For each block of a unit that ignores its flags, and so may battle back."""
    saving: float = 0.5
    """How much of a card's usual worth is lost by playing it now."""
    plans: int = 3
    """How many of its most promising cards it plans a whole turn with."""


WEIGHTS = {
    Level.HARD: Weights(),
    Level.EASY: Weights(caution=0, crippled=0, last_banners=0, support=0, saving=0, plans=1),
}
