"""What a player may do on his naval turn: move, attack, or finish."""

from collections.abc import Iterator, Sequence

from rules.campaign.books.navy import Marker
from rules.campaign.books.places import Place, PlaceKind
from rules.campaign.sea.board import Board, Stack
from rules.campaign.sea.faults import SeaFault
from rules.campaign.sea.moves import Move, Passage, passages
from rules.campaign.sea.progress import Progress
from rules.empires.nations import Nation
from rules.refusals import Illegal
from rules.sides import BySide
from rules.table import Question
from rules.value import Value


class Attack(Value, stored_as="campaign.Attack"):
    place: Place
    """Where the defenders are. A port's attackers are in its box."""
    markers: BySide[tuple[Marker, ...]]


class Orders(Value, stored_as="campaign.NavalOrders"):
    """Either moves or one attack. With `done` the turn then ends, unless a battle interrupts."""

    moves: tuple[Move, ...] = ()
    attack: Attack | None = None
    done: bool = False


DONE = Orders(done=True)


class GiveOrders(Question[Orders], stored_as="campaign.GiveNavalOrders"):
    power: Nation
    board: Board
    progress: Progress

    answer_type = Orders

    def choices(self) -> Sequence[Orders]:
        """List Done and the attacks. Moves are too many to list."""
        return (DONE, *(Orders(attack=attack) for attack in self.attacks(self.board)))

    def defaults(self) -> Sequence[Orders]:
        return (DONE,)

    def ends_wait(self, answer: Orders) -> bool:
        return answer != DONE

    @property
    def may_move(self) -> bool:
        return self.power not in self.progress.attacking

    def check(self, answer: Orders) -> None:
        if answer.moves and not answer.attack:
            self.passages(answer.moves)
        elif answer not in self.choices():
            raise Illegal(SeaFault.NO_ATTACK)

    def passages(self, moves: Sequence[Move]) -> tuple[Passage, ...]:
        if not self.may_move:
            raise Illegal(SeaFault.MOVES_OVER)
        found = tuple(passages(self.board, self.power, moves))
        for marker in (marker for move in moves for marker in move.markers):
            if marker in self.progress.stopped:
                raise Illegal(SeaFault.STOPPED, nation=marker.nation, number=marker.number)
        return found

    def could_attack_after(self, moves: Sequence[Move]) -> bool:
        board = self.board
        for move in moves:
            board = board.moved(move.markers, move.route[-1])
        return bool(self.attacks(board))

    def attacks(self, board: Board) -> list[Attack]:
        """List the attacks open to this power. Allies in the same war join each side."""
        fresh = board.stacks({piece.marker for piece in board.pieces} - set(self.progress.spent))
        group = [stack for stack in fresh if stack.power in self.progress.powers]
        found = (
            self._attack(board, [each for each in group if each.place == own.place], target)
            for own in group
            if own.power is self.power
            for target in _within_reach(board, own)
        )
        return list(dict.fromkeys(found))

    def _attack(self, board: Board, present: Sequence[Stack], target: Stack) -> Attack:
        diplomacy = board.diplomacy
        defenders = [
            stack
            for stack in board.enemies_in(target.place, self.power)
            if board.can_fight(stack.power)
            and (stack == target or diplomacy.allied(stack.power, target.power))
        ]
        attackers = [
            stack
            for stack in present
            if board.can_fight(stack.power)
            and any(diplomacy.at_war(stack.power, each.power) for each in defenders)
            and not any(diplomacy.allied(stack.power, each.power) for each in defenders)
        ]
        return Attack(target.place, BySide(_markers(attackers), _markers(defenders)))


def _within_reach(board: Board, own: Stack) -> Iterator[Stack]:
    if own.place.kind is PlaceKind.PORT:  # Even one that he shares is attacked from its box.
        return
    places = [own.place, own.place.port] if own.place.kind is PlaceKind.BOX else [own.place]
    for place in places:
        yield from (s for s in board.enemies_in(place, own.power) if board.can_fight(s.power))


def _markers(stacks: Sequence[Stack]) -> tuple[Marker, ...]:
    return tuple(marker for stack in stacks for marker in stack.markers)
