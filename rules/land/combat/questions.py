"""What a player who decides round by round is asked."""

from collections.abc import Sequence
from dataclasses import replace

from rules.land.chits import Chit
from rules.land.combat.outcome import Round, Standing
from rules.land.combat.rolls import Check
from rules.land.force import Force
from rules.land.troops import Arm
from rules.sides import BySide, Side
from rules.table import Event, Party, Question
from rules.value import Value


class ChitsShown(Event, stored_as="land.ChitsShown"):
    """Told before anyone decides round 1, so that he does not see the enemy and stay unseen."""

    players: BySide[Party]
    forces: BySide[Force]
    chits: BySide[Chit]


class RoundOrders(Value, stored_as="land.RoundOrders"):
    shift: int = 0
    """The shift for which to commit the guard now, or 0 to hold it back."""
    reinforce: bool = True
    """Whether the groups that are still out try to join."""
    lose: tuple[Arm, ...] = ()
    """The types to lose first from now on."""


class DecideRound(Question[RoundOrders], stored_as="land.DecideRound"):
    """Asked in each round, once any flank force has rolled to arrive."""

    side: Side
    number: int
    forces: BySide[Force]
    chits: BySide[Chit]
    earlier: tuple[Round, ...]
    flank: BySide[Check | None]
    """This round's checks."""
    standings: BySide[Standing]
    max_shift: int
    groups_out: int
    """How many of his groups may try to join in this round."""
    standing_orders: RoundOrders
    """What he ordered with his chit, with his latest loss order. It is the default."""

    answer_type = RoundOrders
    secret = True
    follows_reveal = True

    def choices(self) -> Sequence[RoundOrders]:
        """List the answers that keep his loss order. Any other loss order is legal too."""
        return [
            RoundOrders(shift, reinforce, self.standing_orders.lose)
            for reinforce in ((True, False) if self.groups_out else (True,))
            for shift in range(self.max_shift + 1)
        ]

    def defaults(self) -> Sequence[RoundOrders]:
        return (self.standing_orders,)

    def check(self, answer: RoundOrders) -> None:
        super().check(replace(answer, lose=self.standing_orders.lose))
