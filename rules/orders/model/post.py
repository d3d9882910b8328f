"""The state of one unit or general: its order, its marker and its condition."""

from dataclasses import field
from enum import StrEnum, auto

from rules.orders.model.roster import Formation
from rules.value import Value


class Doing(StrEnum):
    """What a unit does in the first half of a turn, in the order of play."""

    FLIGHT = auto()
    ROUT = auto()
    RETREAT = auto()
    CHARGING_ON = auto()
    CHARGE = auto()
    EVADE = auto()
    MOVE = auto()
    FORM = auto()
    STILL_FORMING = auto()
    FALL_BACK = auto()
    FIRE = auto()
    REST = auto()
    NOTHING = auto()

    @property
    def moves(self) -> bool:
        return self not in (Doing.FIRE, Doing.REST, Doing.NOTHING)


MARKERS = (
    Doing.MOVE,
    Doing.FORM,
    Doing.FALL_BACK,
    Doing.FIRE,
    Doing.CHARGE,
    Doing.EVADE,
    Doing.REST,
)


MAX_INTENT = 80


class Intent(Value, stored_as="orders.Intent"):
    """What a marker says besides its name, so that the figures can be moved."""

    words: str = ""
    """Its target or destination, as the player wrote it."""
    formation: Formation | None = None
    """The one that a change of formation leads to."""


NO_INTENT = Intent()


class Mark(Value, stored_as="orders.Mark"):
    """A marker placed on a unit."""

    marker: Doing
    own: bool
    """Whether the unit was named, and not just its group."""
    as_the_rest: bool = False
    """Whether it came from a tap with nothing picked, which the next such tap replaces."""
    intent: Intent = NO_INTENT


class MoraleTest(Value, stored_as="orders.MoraleTest"):
    turn: int
    """The turn in which it is due."""
    total: int | None = None
    """What was rolled for it, if anything has been."""


class InForce(Value, stored_as="orders.InForce"):
    """The order that a member is following."""

    dispatch: str
    since: int
    switched: bool = False
    """Whether it has gone over to the order's alternative."""


class Post(Value, stored_as="orders.Post"):
    """The state of one unit or general."""

    order: InForce | None = None
    fallback: InForce | None = None
    """The last written order, to which it returns if a spoken one lapses."""
    pending: str | None = None
    """A dispatch that has arrived, and has yet to pass its test."""
    mark: Mark | None = None
    last_mark: Mark | None = None
    formation: Formation | None = None
    compelled: Doing | None = None
    """The retreat, rout or flight that its morale forces, until the umpire says otherwise."""
    busy: Doing | None = None
    """A charge or change of formation that it must finish in the turn `busy_in`."""
    busy_in: int = 0
    fatigue: int = 0
    hidden: bool = False
    destroyed: bool = False
    moved_in: int = 0
    fails_in: int = 0
    """The turn in which the umpire fails its order test, in a game where he judges them."""
    changed_in: int | None = None
    losses: dict[int, int] = field(default_factory=dict)
    """Its casualties, by turn."""
    disordered: bool = False
    morale_test: MoraleTest | None = None
    """Its latest."""

    @property
    def lost(self) -> int:
        return sum(self.losses.values())

    def exemption(self, turn: int) -> Doing | None:
        """What it must do this turn in place of a marker, if anything."""
        return self.compelled or (self.busy if self.busy_in == turn else None)
