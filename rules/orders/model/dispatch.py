"""An order on its way, and everything that has happened to it."""

from dataclasses import replace
from enum import StrEnum, auto
from typing import Any

from rules.orders.model.orders import Order
from rules.value import Value


class Carriage(StrEnum):
    """How an order is conveyed."""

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
    """The first turn in which the order could apply, if it is still on its way."""


class Dispatch(Value, stored_as="orders.Dispatch"):
    sender: int
    serial: int
    """Its number. Each sender counts his own, so that it tells nothing of anyone else's."""
    order: Order
    targets: tuple[int, ...]
    written: int
    """The turn in which it was written."""
    carriage: Carriage
    via: tuple[int, ...] = ()
    """The generals whom it has yet to pass."""
    legs: tuple[int, ...] = ()
    """The turns that each leg not yet begun will take."""
    stage: Stage = Stage.RIDING
    due: int = 0
    """The turn in which the present leg ends."""
    doom: Stage | None = None
    """Lost or captured, if the umpire has so ruled. It takes effect when the turn ends."""
    claimed: bool = False
    """Whether a player says that the event which sets off its alternative has happened."""
    granted: bool = False
    """Whether the umpire says so."""
    on_paper: bool = True
    speaker_left: bool = False
    history: tuple[Mention, ...] = ()
    rides_with: int = 0
    """The serial of an earlier part of the same order, whose aide it shares until they part."""

    @property
    def key(self) -> str:
        return f"{self.sender}.{self.serial}"

    @property
    def packet(self) -> tuple[int, int]:
        """Names all the parts of an order that left their sender with one aide."""
        return self.sender, self.rides_with or self.serial

    @property
    def aide(self) -> tuple[object, ...]:
        """Equal for the dispatches that one aide carries, or has brought to a general."""
        return self.packet, self.stage, self.via[0] if self.via else self.key

    @property
    def last_sender(self) -> int:
        """The general whose aide rides the present leg, or rode the last."""
        senders = (m.places[0] for m in reversed(self.history) if m.what is Happening.SENT)
        return next(senders, self.sender)

    @property
    def earliest(self) -> int:
        return self.due + sum(self.legs) + 1

    def noting(self, *mentions: Mention, **changes: Any) -> "Dispatch":
        """The dispatch with these lines added to its history, and these fields changed."""
        return replace(self, history=(*self.history, *mentions), **changes)

    def setting_out(self, origin: int, turn: int) -> "Dispatch":
        """The dispatch as it starts its next leg. This turn counts as the leg's first."""
        riding = replace(self, stage=Stage.RIDING, due=turn + self.legs[0] - 1, legs=self.legs[1:])
        return riding.noting(Mention(Happening.SENT, turn, (origin,), earliest=riding.earliest))
