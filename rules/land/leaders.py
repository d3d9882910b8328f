"""A leader's ratings, and reading them as players write them: `Napoleon 556A`."""

import re
import unicodedata

from rules.empires.charts import RATINGS
from rules.land.faults import LandFault
from rules.names import fold
from rules.refusals import Illegal, Malformed
from rules.value import Value

MAX_NAME = 40
CORPS_LIMITS = range(1, 10)

_MAX_CHARACTERS = 100
_NAPOLEON = {"napoleon", "napoleon bonaparte", "napoleon i", "napoleon ier", "napoleon 1er"}
_LEADER = re.compile(
    r"(?P<name>.*?)[ ,:(]*(?<![\d.\-/])(\d)[ .\-/]?(\d)[ .\-/]?(\d)[ .\-/]?([A-D]?)\)?",
    re.IGNORECASE | re.ASCII,
)


class Leader(Value, stored_as="land.Leader"):
    strategic: int
    tactical: int
    corps_limit: int
    name: str = ""
    seniority: str = ""

    def __post_init__(self) -> None:
        if self.strategic not in RATINGS or self.tactical not in RATINGS:
            raise Illegal(LandFault.RATING_OUT_OF_RANGE)
        if self.corps_limit not in CORPS_LIMITS:
            raise Illegal(LandFault.NO_CORPS_LIMIT)
        if len(self.name) > MAX_NAME:
            raise Illegal(LandFault.LEADER_NAME_TOO_LONG, limit=MAX_NAME)

    def __str__(self) -> str:
        ratings = f"{self.strategic}{self.tactical}{self.corps_limit}{self.seniority}"
        return f"{self.name} {ratings}".strip()

    @property
    def is_napoleon(self) -> bool:
        return fold(self.name) in _NAPOLEON

    def tactical_with(self, corps: int) -> int:
        """Return his tactical rating when he commands so many corps."""
        return max(self.tactical - (corps - 1) // self.corps_limit, 0)


def read_leader(typed: str) -> Leader | None:
    """Read a leader, whose name and letter are optional. Blank text means that there is none."""
    text = " ".join(unicodedata.normalize("NFKC", typed).split())
    if not text:
        return None
    if len(text) > _MAX_CHARACTERS:
        raise Illegal(LandFault.LEADER_NAME_TOO_LONG, limit=MAX_NAME)
    found = _LEADER.fullmatch(text)
    if not found or found["name"][-1:].isdigit():
        raise Malformed(LandFault.LEADER_UNREADABLE, typed=typed)
    name, strategic, tactical, limit, seniority = found.groups()
    return Leader(int(strategic), int(tactical), int(limit), name, seniority.upper())
