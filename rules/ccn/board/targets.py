"""Who can attack whom, as the board stands."""

from collections.abc import Iterator
from dataclasses import replace

from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.faults import BoardFault
from rules.ccn.board.hexes import Hex, distance, label
from rules.ccn.board.retreats import retreats
from rules.ccn.board.sight import sees
from rules.ccn.combat.attack import Attack, Battery
from rules.ccn.combat.count import MELEE
from rules.ccn.combat.surroundings import AMPLE, Position, Tabletop
from rules.ccn.terrain import Ground
from rules.ccn.troops import Arm
from rules.refusals import Illegal
from rules.sides import BySide
from rules.value import Value

SUPPORTERS = 2


class Strike(Value, stored_as="ccn.Strike"):
    """An attack by its hexes: the attacker's, the target's and any supporting guns'."""

    start: Hex
    target: Hex
    batteries: tuple[Hex, ...] = ()


def is_supported(field: Battlefield, place: Hex) -> bool:
    return len(list(field.beside(place, field.blocks[place].side))) >= SUPPORTERS


def ground_under(field: Battlefield, place: Hex, facing: Hex) -> Ground:
    """A piece's hex as it faces an enemy, with any strongpoint that its side has there."""
    ground = field.country.ground(place, facing)
    if field.blocks[place].side in field.country.strongpoints.get(place, ()):
        return replace(ground, strongpoint=True)
    return ground


def position(field: Battlefield, place: Hex, facing: Hex) -> Position:
    room = retreats(field, place, AMPLE)[0]
    return Position(
        ground_under(field, place, facing),
        is_supported(field, place),
        None if room == AMPLE else room,
        field.worth(field.blocks[place]),
    )


def surroundings(field: Battlefield, strike: Strike) -> Tabletop:
    return Tabletop(
        BySide(
            position(field, strike.start, strike.target),
            position(field, strike.target, strike.start),
        )
    )


def attack_for(field: Battlefield, side: int, strike: Strike, *, is_bonus: bool = False) -> Attack:
    """Build the attack for a strike, or raise `Illegal` if a rule forbids it."""
    target, country = field.blocks.get(strike.target), field.country
    if target is None or target.side == side:
        raise Illegal(BoardFault.NO_ENEMY, hex=label(strike.target))
    for index, place in enumerate((strike.start, *strike.batteries)):
        if place in (strike.start, *strike.batteries)[:index]:
            raise Illegal(BoardFault.HAS_BATTLED, hex=label(place))
        _check_ready(field, side, place)
    batteries = (
        Battery(
            field.blocks[p].unit,
            distance(p, strike.target),
            country.ground(p, strike.target),
            country.ground(strike.target, p),
        )
        for p in strike.batteries
    )
    attack = Attack(
        BySide(field.blocks[strike.start].unit, target.unit),
        distance(strike.start, strike.target),
        tuple(batteries),
        is_bonus,
    )
    grounds = (
        country.ground(strike.start, strike.target),
        country.ground(strike.target, strike.start),
    )
    attack.check(Tabletop(BySide(*map(Position, grounds))))
    for place in (strike.start, *strike.batteries):
        _check_line(field, place, strike.target, overhead=place == strike.start)
    return attack


def _check_ready(field: Battlefield, side: int, place: Hex) -> None:
    block = field.blocks.get(place)
    if block is None or block.side != side:
        raise Illegal(BoardFault.NOT_YOURS, hex=label(place))
    if not block.ordered:
        raise Illegal(BoardFault.NOT_ORDERED, hex=label(place))
    if block.has_battled:
        raise Illegal(BoardFault.HAS_BATTLED, hex=label(place))


def _check_line(field: Battlefield, place: Hex, target: Hex, *, overhead: bool) -> None:
    if distance(place, target) == MELEE:
        return
    if field.is_engaged(place):
        raise Illegal(BoardFault.ENGAGED, hex=label(place))
    if not sees(
        field, place, target, overhead=overhead and field.blocks[place].unit.arm is Arm.ARTILLERY
    ):
        raise Illegal(BoardFault.NO_SIGHT, hex=label(place), target=label(target))


def is_legal(field: Battlefield, side: int, strike: Strike) -> bool:
    try:
        attack_for(field, side, strike)
    except Illegal:
        return False
    return True


def _ready(field: Battlefield, side: int) -> list[Hex]:
    return [
        place
        for place, block in field.of(side).items()
        if block.is_unit and block.ordered and not block.has_battled
    ]


def batteries_for(field: Battlefield, side: int, strike: Strike) -> list[Hex]:
    guns = (place for place in _ready(field, side) if field.blocks[place].unit.arm is Arm.ARTILLERY)
    return [place for place in guns if is_legal(field, side, replace(strike, batteries=(place,)))]


def strikes(field: Battlefield, side: int, only: Hex | None = None) -> Iterator[Strike]:
    """Yield a legal strike for each unit and target, with guns only if it has no dice without."""
    enemies = field.of(1 - side)
    for start in (place for place in _ready(field, side) if only in (None, place)):
        reach = field.blocks[start].unit.troops.profile.range
        for strike in (
            Strike(start, target) for target in enemies if distance(start, target) <= reach
        ):
            if is_legal(field, side, strike):
                yield strike
            elif guns := batteries_for(field, side, strike):
                yield replace(strike, batteries=(guns[0],))
