"""The nine types of troops, and a count of each."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from operator import add, sub

from rules.value import Value


class Arm(StrEnum):
    """A type of troops. They are listed in the default order of losses."""

    MILITIA = "M"
    GUERRILLAS = "GU"
    FEUDAL_INFANTRY = "FI"
    INFANTRY = "I"
    COSSACKS = "K"
    FEUDAL_CAVALRY = "FC"
    REGULAR_CAVALRY = "C"
    ARTILLERY = "A"
    GUARD = "G"


ARMS = tuple(Arm)
CAVALRY = (Arm.COSSACKS, Arm.FEUDAL_CAVALRY, Arm.REGULAR_CAVALRY)
_PLACES = {arm: place for place, arm in enumerate(ARMS)}


class Troops(Value, stored_as="land.Troops"):
    militia: int = 0
    guerrillas: int = 0
    feudal_infantry: int = 0
    infantry: int = 0
    cossacks: int = 0
    feudal_cavalry: int = 0
    regular_cavalry: int = 0
    artillery: int = 0
    guard: int = 0

    @classmethod
    def of(cls, counts: Mapping[Arm, int]) -> "Troops":
        return cls(*[counts.get(arm, 0) for arm in ARMS])

    @classmethod
    def pooled(cls, parts: Iterable["Troops"]) -> "Troops":
        return sum(parts, cls())

    @property
    def _factors(self) -> tuple[int, ...]:
        return (
            self.militia,
            self.guerrillas,
            self.feudal_infantry,
            self.infantry,
            self.cossacks,
            self.feudal_cavalry,
            self.regular_cavalry,
            self.artillery,
            self.guard,
        )

    def counts(self) -> dict[Arm, int]:
        return dict(zip(ARMS, self._factors, strict=True))

    def __getitem__(self, arm: Arm) -> int:
        return self._factors[_PLACES[arm]]

    def __add__(self, more: "Troops") -> "Troops":
        return Troops(*map(add, self._factors, more._factors))

    def __sub__(self, lost: "Troops") -> "Troops":
        return Troops(*map(sub, self._factors, lost._factors))

    def __and__(self, other: "Troops") -> "Troops":
        """Return the lesser count of each type."""
        return Troops(*map(min, self._factors, other._factors))

    def __str__(self) -> str:
        return " ".join(f"{count}{arm}" for arm, count in self.counts().items() if count)

    def includes(self, some: "Troops") -> bool:
        return min((self - some)._factors) >= 0

    @property
    def total(self) -> int:
        return sum(self._factors)

    @property
    def cavalry(self) -> int:
        return self.cossacks + self.feudal_cavalry + self.regular_cavalry

    @property
    def is_all_cavalry(self) -> bool:
        return self.cavalry == self.total

    @property
    def footing(self) -> int:
        """The factors other than artillery, which cannot hold a field alone."""
        return self.total - self.artillery

    @property
    def can_stand(self) -> bool:
        return self.footing > 0


NOBODY = Troops()
