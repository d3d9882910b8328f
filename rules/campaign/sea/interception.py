"""An enemy's chance to stop a move, with a roll at sea or without one in his blockade box."""

from collections.abc import Iterator, Sequence
from itertools import product

from rules.campaign.books.places import Place, PlaceKind
from rules.campaign.house import CampaignRules
from rules.campaign.sea.board import Board, Stack
from rules.campaign.sea.faults import SeaFault
from rules.campaign.sea.moves import Passage
from rules.campaign.sea.progress import Progress
from rules.empires.nations import Nation
from rules.refusals import Illegal
from rules.table import Event, Question
from rules.value import Value


class Attempt(Value, stored_as="campaign.InterceptionAttempt"):
    stack: Stack
    move: int
    step: int
    """Both count from 0: which of the moves, and which place on its route."""


class Watch(Value, stored_as="campaign.Watch"):
    """An enemy's answer to some moves. With no attempt it is a pass."""

    attempts: tuple[Attempt, ...] = ()
    for_the_phase: bool = False


PASS, PASS_THE_PHASE = Watch(), Watch(for_the_phase=True)


class Intercept(Question[Watch], stored_as="campaign.Intercept"):
    passages: tuple[Passage, ...]
    openings: tuple[Attempt, ...]
    """Every attempt that the rules allow. Only the map says which of them are near enough."""

    answer_type = Watch

    def choices(self) -> Sequence[Watch]:
        return (PASS, PASS_THE_PHASE)

    def defaults(self) -> Sequence[Watch]:
        return (PASS,)

    def check(self, answer: Watch) -> None:
        if not set(answer.attempts) <= set(self.openings):
            raise Illegal(SeaFault.NO_INTERCEPTION)
        if len({(each.stack, each.move) for each in answer.attempts}) < len(answer.attempts):
            raise Illegal(SeaFault.ONE_TRY)


class InterceptionTried(Event, stored_as="campaign.InterceptionTried"):
    stack: Stack
    quarry: Passage
    place: Place
    die: int | None
    """None for a blockader in his box, who needs no roll."""
    needs: int

    @property
    def succeeds(self) -> bool:
        return self.die is None or self.die <= self.needs


def openings(
    board: Board, progress: Progress, power: Nation, passages: Sequence[Passage]
) -> Iterator[Attempt]:
    """Yield the attempts that a power could make, if it is at war with the mover."""
    own = [stack for stack in board.stacks() if stack.power is power]
    for index, passage in enumerate(passages):
        untried = [stack for stack in own if not has_tried(progress, stack, passage)]
        for step, place in enumerate(passage.move.route):
            board = board.moved(passage.move.markers, place)  # It may begin or lift a blockade.
            for stack in untried:
                if _can_reach(board, stack, passage, step):
                    yield Attempt(stack, index, step)


def has_tried(progress: Progress, stack: Stack, passage: Passage) -> bool:
    return any(pair in progress.tried for pair in product(stack.markers, passage.move.markers))


def _can_reach(board: Board, stack: Stack, passage: Passage, step: int) -> bool:
    route = passage.move.route
    place = route[step]
    if place.kind is PlaceKind.BOX:
        is_bound_in = (
            place.port in route[step + 1 : step + 2] and passage.before(step) != place.port
        )
        return stack.place == place and (passage.move.seeks_battle or not is_bound_in)
    return (
        place.kind is PlaceKind.SEA
        and stack.place.kind is not PlaceKind.BOX
        and not board.is_blockaded(stack.place, stack.power)
    )


def roll_needed(stack: Stack, area: Place, house: CampaignRules, *, under_hero: bool) -> int:
    """Return the highest die that intercepts. From a port, every area is an adjacent one."""
    base = house.intercept_in_own_area if stack.place == area else house.intercept_in_adjacent_area
    return base + (under_hero and house.hero_intercepts)
