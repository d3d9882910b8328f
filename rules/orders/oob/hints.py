"""What the user has said about a sheet that was not understood."""

from dataclasses import field, replace
from enum import StrEnum, auto
from typing import Self

from rules.names import fold
from rules.orders.model.roster import Arm
from rules.orders.oob.remarks import brief
from rules.value import Value


class NoArm(StrEnum):
    """What a word in the Arm column may mean, if it is not an arm."""

    GENERAL = auto()
    SKIP = auto()


MEANINGS: dict[str, Arm | NoArm] = {each.value: each for each in (*Arm, *NoArm)}


class Hints(Value, stored_as="orders.Hints"):
    columns: dict[str, int] = field(default_factory=dict)
    """The index of the "name" column and of the "arm" column."""
    arms: dict[str, str] = field(default_factory=dict)
    """One of `MEANINGS` for each unknown word, by its `arm_key`."""

    def with_column(self, meaning: str, column: int) -> Self:
        others = {other: at for other, at in self.columns.items() if at != column}
        return replace(self, columns=others | {meaning: column})

    def with_arm(self, typed: str, meaning: Arm | NoArm) -> Self:
        return replace(self, arms=self.arms | {arm_key(typed): meaning.value})

    def meaning_of(self, typed: str) -> Arm | NoArm | None:
        return MEANINGS.get(self.arms.get(arm_key(typed), ""))


NO_HINTS = Hints()


def arm_key(typed: str) -> str:
    """The same for all spellings of a word, so that it is asked about once."""
    return fold(brief(typed)) or brief(typed)
