"""The house rules: points that the rulebook's chapter on orders leaves open."""

from enum import StrEnum, auto

from rules.value import Value

USUAL_RATING = 3


class OrderTest(StrEnum):
    UNIT = auto()
    EVERY_RELAY = auto()
    NONE = auto()
    UMPIRE = auto()


class HouseRules(Value, stored_as="orders.HouseRules"):
    blind: bool = False
    aide_speed: int = 240
    """Paces a turn."""
    test: OrderTest = OrderTest.UNIT
    target: int = 6
    later_alternatives: bool = True
    open_morale: bool = False
    """Whether the channel sees morale bonuses and tests, which betray a unit's order."""
    morale_dice: str = "2d6"

    def turns_for(self, paces: int) -> int:
        return max(-(-paces // self.aide_speed), 1)

    def passes(self, die: int, rating: int) -> bool:
        return die > 1 and die + rating >= self.target
