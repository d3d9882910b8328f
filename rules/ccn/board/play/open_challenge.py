"""A game that waits for anyone to take its empty side."""

from collections.abc import Sequence

from rules.ccn.board.play.turn import Deal
from rules.questions import Invitation
from rules.table import Event, Interval, Party, Procedure, Sequel, Table


class TakeChallenge(Invitation, stored_as="ccn.TakeChallenge"):
    """Asked of the empty side, so whoever takes its seat can answer. Nobody can decline for all."""

    offers_a_seat = True

    def choices(self) -> Sequence[bool]:
        return (True,)

    def defaults(self) -> Sequence[bool]:
        return ()


class ChallengeTaken(Event, stored_as="ccn.ChallengeTaken"):
    challenger: Party


class _ThenDeal(Sequel):
    deal: Deal

    async def follow(self, table: Interval, state: object) -> tuple[object, Procedure]:
        return state, self.deal


class OpenChallenge(Procedure, stored_as="ccn.OpenChallenge"):
    deal: Deal
    """What follows once it is taken. It invites nobody."""
    vacant: int
    """The side that is on offer."""

    def parties(self) -> Sequence[Party]:
        return self.deal.players

    async def play(self, table: Table) -> Sequel:
        players = self.deal.players
        await table.ask("take", TakeChallenge(players[self.vacant]))
        table.tell(ChallengeTaken(players[1 - self.vacant]))
        return _ThenDeal(self.deal)
