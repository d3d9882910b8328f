"""The admirals and their ratings."""

import re

from rules.data_files import read_chart
from rules.names import fold, recognise
from rules.naval.faults import NavalFault
from rules.naval.nations import Nation
from rules.refusals import Illegal
from rules.value import Value

_ROSTER = {row["name"]: row for row in read_chart("rules.naval", "admirals")}
_NAMES = {row[column]: name for name, row in _ROSTER.items() for column in ("name", "surname")}
_UNNAMED = {"", "none", "default", "no admiral"}


class Admiral(Value):
    name: str
    """Empty for a nation's default admiral."""
    strategic: int
    tactical: int
    seniority: str

    @classmethod
    def ranked(cls, name: str, rank: str) -> "Admiral":
        return cls(name, int(rank[0]), int(rank[1]), rank[2])

    @property
    def rank(self) -> str:
        return f"{self.strategic}{self.tactical}{self.seniority}"


def read_admiral(typed: str, nation: Nation) -> Admiral:
    """A name or surname, and for a promoted admiral his present rank: `Nelson 45B`."""
    wanted = fold(typed)
    if wanted in _UNNAMED:
        return Admiral.ranked("", "22D" if nation is Nation.BRITAIN else "21D")
    ranked = re.fullmatch(r"(?:admiral |lord )?(.+?) ?(\d\d[a-z])?", wanted)
    assert ranked
    row = _ROSTER[recognise(ranked[1], _NAMES)]
    if row["nation"] != nation:
        raise Illegal(
            NavalFault.FOREIGN_ADMIRAL, admiral=row["name"], his=Nation(row["nation"]), yours=nation
        )
    ranks = row["ranks"].split()
    rank = (ranked[2] or ranks[0]).upper()
    if rank not in ranks:
        raise Illegal(NavalFault.NO_SUCH_RANK, admiral=row["name"], ranks=tuple(ranks))
    return Admiral.ranked(row["name"], rank)
