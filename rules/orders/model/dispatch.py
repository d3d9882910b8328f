"""An order on its way, and everything that has happened to it."""

from dataclasses import replace
from enum import StrEnum, auto
from typing import Any

from rules.orders.model.orders import Order
from rules.value import Value


class Carriage(StrEnum):
    OPENING = auto()
    AIDE = auto()
    IN_PERSON = auto()
    VOICE = auto()


class Stage(StrEnum):
    RIDING = auto()
    WITH_GENERAL = auto()
    """It waits for a player to pass it on."""
    DELIVERED = auto()
    LOST = auto()
    CAPTURED = auto()


class Happening(StrEnum):
    WRITTEN = auto()
    SENT = auto()
    RETIMED = auto()
    LOST = auto()
    CAPTURED = auto()
    ARRIVED = auto()
    PASSED = auto()
    FAILED = auto()
    ACTIVE = auto()
    OVERTAKEN = auto()
    CLAIMED = auto()
    CLAIM_REFUSED = auto()
    SWITCHED = auto()
    WRITTEN_DOWN = auto()
    LAPSED = auto()


class Mention(Value, stored_as="orders.Mention"):
    """A line of a dispatch's history."""

    what: Happening
    turn: int
    places: tuple[int, ...] = ()
    """To whom it happened."""
    dice: tuple[int, ...] = ()
    earliest: int = 0
    """For one on its way: the first turn in which it could apply."""


class Dispatch(Value, stored_as="orders.Dispatch"):
    sender: int
    serial: int
    """Counted for each sender, so that a number tells nothing of anyone else's."""
    order: Order
    targets: tuple[int, ...]
    written: int
    carriage: Carriage
    via: tuple[int, ...] = ()
    """The generals whom it has yet to pass."""
    legs: tuple[int, ...] = ()
    """The turns that each leg not yet begun will take."""
    stage: Stage = Stage.RIDING
    due: int = 0
    """The turn in which the present leg ends."""
    doom: Stage | None = None
    """What the umpire has in store for its aide, when the turn ends."""
    claimed: bool = False
    granted: bool = False
    on_paper: bool = True
    speaker_left: bool = False
    history: tuple[Mention, ...] = ()

    @property
    def key(self) -> str:
        return f"{self.sender}.{self.serial}"

    @property
    def earliest(self) -> int:
        return self.due + sum(self.legs) + 1

    def noting(self, *mentions: Mention, **changes: Any) -> "Dispatch":
        return replace(self, history=(*self.history, *mentions), **changes)

    def setting_out(self, origin: int, turn: int) -> "Dispatch":
        """On its next leg, whose first turn is this one."""
        riding = replace(self, stage=Stage.RIDING, due=turn + self.legs[0] - 1, legs=self.legs[1:])
        return riding.noting(Mention(Happening.SENT, turn, (origin,), earliest=riding.earliest))
