"""Where a loser or a lone evader goes."""

from collections.abc import Sequence

from rules.campaign.books.places import Place, PlaceKind
from rules.campaign.sea.board import Board, Stack
from rules.campaign.sea.faults import SeaFault
from rules.refusals import Illegal
from rules.table import Event, Party, Question, Table
from rules.value import Value


class Refuge(Value, stored_as="campaign.Refuge"):
    place: Place | None = None
    """None if the player names no place."""


class ChooseRefuge(Question[Refuge], stored_as="campaign.ChooseRefuge"):
    stack: Stack
    board: Board
    kind: PlaceKind
    """A port, which the stack's player names; or if he will not, a sea, which his enemy does."""

    answer_type = Refuge

    def choices(self) -> Sequence[Refuge]:
        return (Refuge(),)

    def defaults(self) -> Sequence[Refuge]:
        return self.choices()

    def check(self, answer: Refuge) -> None:
        place, power = answer.place, self.stack.power
        if place is None:
            return
        if place.kind is not self.kind or place == self.stack.place:
            to_port = self.kind is PlaceKind.PORT
            fault = SeaFault.RETREAT_TO_PORT if to_port else SeaFault.RETREAT_TO_SEA
            raise Illegal(fault, place=place)
        if any(place.contradicts(piece.place) for piece in self.board.pieces):
            raise Illegal(SeaFault.TWO_KINDS, place=place.name)
        if self.board.is_blockaded(place, power):
            raise Illegal(SeaFault.BLOCKADED, place=place.name)
        if place.kind is PlaceKind.PORT and self.board.enemies_in(place, power):
            raise Illegal(SeaFault.RETREAT_TO_PORT, place=place)


class Retreated(Event, stored_as="campaign.Retreated"):
    stack: Stack
    to: Place | None
    """None if neither side named a place, and so it stays."""


async def retreat(
    table: Table, board: Board, stacks: Sequence[Stack], enemy: Party
) -> tuple[Retreated, ...]:
    ports = await table.ask_sealed(
        "ports",
        {s.power: ChooseRefuge(board.commander(s.power), s, board, PlaceKind.PORT) for s in stacks},
    )
    at_sea = (stack for stack in stacks if ports[stack.power].place is None)
    seas = await table.ask_sealed(
        "seas", {s.power: ChooseRefuge(enemy, s, board, PlaceKind.SEA) for s in at_sea}
    )
    return tuple(Retreated(stack, (ports | seas)[stack.power].place) for stack in stacks)
