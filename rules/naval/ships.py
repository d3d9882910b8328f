"""The four types of ship, and a count of each."""

from collections.abc import Mapping
from enum import StrEnum

from rules.value import Value


class Ship(StrEnum):
    LINE = "S"
    HEAVY = "H"
    FRIGATE = "f"
    TRANSPORT = "t"


_TYPES = tuple(Ship)  # Far quicker to go through than the enumeration.
PRICES = {Ship.LINE: 10, Ship.HEAVY: 15, Ship.FRIGATE: 7, Ship.TRANSPORT: 7}


class Ships(Value, stored_as="naval.Ships"):
    line: int = 0
    heavy: int = 0
    frigates: int = 0
    transports: int = 0

    @classmethod
    def of(cls, counts: Mapping[Ship, int]) -> "Ships":
        return cls(*(counts.get(ship, 0) for ship in _TYPES))

    def counts(self) -> dict[Ship, int]:
        return dict(
            zip(_TYPES, (self.line, self.heavy, self.frigates, self.transports), strict=True)
        )

    def __sub__(self, sunk: "Ships") -> "Ships":
        less = sunk.counts()
        return Ships.of({ship: count - less[ship] for ship, count in self.counts().items()})

    def __add__(self, more: "Ships") -> "Ships":
        return self - (Ships() - more)

    def includes(self, some: "Ships") -> bool:
        return min((self - some).counts().values()) >= 0

    @property
    def cost(self) -> int:
        return sum(PRICES[ship] * count for ship, count in self.counts().items())

    def places(self, *, frigates_carry: bool) -> int:
        """Return how many places for troops these ships have."""
        return self.line + self.heavy + self.frigates * frigates_carry + 2 * self.transports

    def __str__(self) -> str:
        return " ".join(f"{count}{ship}" for ship, count in self.counts().items() if count)

    @property
    def total(self) -> int:
        return self.line + self.heavy + self.frigates + self.transports

    @property
    def hulks(self) -> int:
        """The hulks that these ships leave when sunk."""
        return self.line + self.heavy

    def guns(self, *, heavy_double: bool = False, pursuit: bool = False) -> int:
        """Firing strength in factors."""
        frigates = self.frigates if pursuit else self.frigates // 2
        return self.line + self.heavy * (2 if heavy_double else 1) + frigates
