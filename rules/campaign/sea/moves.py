"""A navy's moves, and reading them from a message like `1 2 Channel > off Brest; 3 Gibraltar`."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from rules.campaign.admiralty import Admiralty
from rules.campaign.books.navy import Marker
from rules.campaign.books.places import Place, PlaceKind
from rules.campaign.books.state import CampaignState
from rules.campaign.sea.board import Board
from rules.campaign.sea.faults import SeaFault
from rules.empires.nations import Nation
from rules.names import fold
from rules.refusals import Illegal, Malformed
from rules.value import Value

MAX_CHARACTERS = 1000
MAX_STEPS = 25
"""In one message. An enemy picks among them from one menu."""

_FLEET = re.compile(r"[\s,+&]*(?:(?P<nation>[^\W\d][^\d>]{0,20}?)\s*)?(?P<number>\d{1,2})\b")
_ARROW = re.compile(r"-?>|→")


class Move(Value, stored_as="campaign.Move"):
    markers: tuple[Marker, ...]
    route: tuple[Place, ...]
    """Each place that it enters. It ends in the last."""
    seeks_battle: bool = False
    """Whether a blockader may fight it on its way into port."""


class Passage(Value, stored_as="campaign.Passage"):
    """A move with where it starts, and with any enemy's box that it must cross."""

    origin: Place
    move: Move

    def before(self, step: int) -> Place:
        return (self.origin, *self.move.route)[step]


def read_moves(
    text: str, power: Nation, nations: dict[str, Nation], read_place: Callable[[str], Place]
) -> tuple[Move, ...]:
    """Read moves. A number is a fleet of `power`, or of the nation last named in that move."""
    lines = [line.strip() for line in re.split(r"[;\n]", text) if line.strip()]
    if len(text) > MAX_CHARACTERS or len(lines) + len(_ARROW.findall(text)) > 2 * MAX_STEPS:
        raise Illegal(SeaFault.TOO_LONG, limit=MAX_STEPS)
    named = {fold(name): nation for name, nation in nations.items()}
    return tuple(_read_move(line, power, named, read_place) for line in lines or [text])


def _read_move(
    line: str, nation: Nation, nations: dict[str, Nation], read_place: Callable[[str], Place]
) -> Move:
    markers, rest = [], line
    while (match := _FLEET.match(rest)) and fold(match["nation"] or "") in ("", *nations):
        nation = nations.get(fold(match["nation"] or ""), nation)
        markers.append(Marker(nation, int(match["number"])))
        rest = rest[match.end() :]
    steps = [step for step in _ARROW.split(rest.strip(" :,!")) if step.strip()]
    if not (markers and steps):
        raise Malformed(SeaFault.UNREADABLE, typed=line)
    return Move(tuple(dict.fromkeys(markers)), tuple(map(read_place, steps)), line.endswith("!"))


def passages(board: Board, power: Nation, moves: Sequence[Move]) -> Iterator[Passage]:
    """Follow a power's moves in order, and refuse any that the board does not allow."""
    settled, steps = board.taken_by_others(power), 0
    for move in moves:
        stacks = board.stacks(move.markers)
        own = {marker for stack in stacks if stack.power is power for marker in stack.markers}
        for marker in move.markers:
            if marker not in own:
                raise Illegal(SeaFault.NOT_YOURS, nation=marker.nation, number=marker.number)
        if len(stacks) != 1:
            raise Illegal(SeaFault.NOT_A_STACK, places=tuple(each.place for each in stacks))
        origin = stacks[0].place
        route = tuple(_with_boxes(board, power, origin, move.route))
        if not route:
            raise Illegal(SeaFault.ALREADY_THERE, place=origin)
        if (steps := steps + len(route)) > MAX_STEPS:
            raise Illegal(SeaFault.TOO_LONG, limit=MAX_STEPS)
        for place in route:
            if any(map(place.contradicts, settled)):
                raise Illegal(SeaFault.TWO_KINDS, place=place.name)
            settled.append(place)
            if place.kind is PlaceKind.PORT and board.enemies_in(place, power):
                raise Illegal(SeaFault.ENEMY_PORT, place=place.name)
        yield Passage(origin, replace(move, route=route))
        board = board.moved(move.markers, route[-1])


def _with_boxes(
    board: Board, power: Nation, last: Place, route: Sequence[Place]
) -> Iterator[Place]:
    """Yield each place entered. The way into or out of a blockaded port lies through its box."""
    for place in route:
        if place == last:
            continue
        if board.is_blockaded(last, power) and place != last.box:
            yield last.box
        if board.is_blockaded(place, power) and last != place.box:
            yield place.box
        yield place
        last = place


def placed(admiralty: Admiralty, markers: Sequence[Marker], place: Place) -> CampaignState:
    """Put fleets in a place, asking nothing of their admirals or troops."""
    campaign, label = admiralty.campaign, admiralty.label(place)
    fleets = (replace(f, place=label) for f in campaign.fleets() if f.marker in markers)
    return campaign.with_places([place]).with_fleets(fleets)
