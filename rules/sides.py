"""The two sides of a combat."""

from collections.abc import Callable
from enum import StrEnum
from typing import Generic, TypeVar

from rules.value import Value

__all__ = ["BySide", "Side"]

T = TypeVar("T")


class Side(StrEnum):
    ATTACKER = "attacker"
    DEFENDER = "defender"

    @property
    def enemy(self) -> "Side":
        return Side.DEFENDER if self is Side.ATTACKER else Side.ATTACKER


class BySide(Value, Generic[T], stored_as="sides.BySide"):
    """One of something for each side."""

    attacker: T
    defender: T

    def __getitem__(self, side: Side) -> T:
        return self.attacker if side is Side.ATTACKER else self.defender

    def replacing(self, side: Side, new: T) -> "BySide[T]":
        return by_side(lambda each: new if each is side else self[each])


def by_side(make: Callable[[Side], T]) -> BySide[T]:
    return BySide(make(Side.ATTACKER), make(Side.DEFENDER))
