"""The admirals and their ratings."""

import re
from collections.abc import Sequence
from enum import StrEnum, auto

from rules.empires.nations import Nation
from rules.names import fold, recognise
from rules.naval.faults import NavalFault
from rules.naval.sheets import Sheet, Sheets, rows_of
from rules.refusals import Illegal, Malformed
from rules.value import Value

DEFAULT = "default"
"""The name, on the list, of the admiral who commands when no other does."""
_UNLISTED_DEFAULT = "21D"
_UNNAMED = {"", "none", DEFAULT, "no admiral", "aucun"}


class Admiral(Value, stored_as="naval.Admiral"):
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


class Trait(StrEnum):
    HERO = auto()
    """A win under him is worth a political point more."""
    MAVERICK = auto()
    """He takes the weakest fleet, and only when all are on the board."""
    BONAPARTIST = auto()
    SUCCEEDED = auto()
    """His death costs a political point, and another takes his title."""


class Commission(Value, stored_as="naval.Commission"):
    """A line of the list of admirals."""

    nation: Nation
    name: str
    surname: str
    ranks: tuple[str, ...]
    """His ratings, lowest first. He rises to the next with each victory."""
    year: int = 0
    trait: Trait | None = None


def commissions(replaced: Sheets) -> tuple[Commission, ...]:
    return tuple(
        Commission(
            Nation(row["nation"]),
            row["name"],
            row["surname"],
            tuple(row["ranks"].split()),
            int(row["year"] or 0),
            Trait(row["trait"]) if row["trait"] else None,
        )
        for row in rows_of(Sheet.ADMIRALS, replaced)
    )


LIST = commissions({})


def default_admiral(nation: Nation, listed: Sequence[Commission]) -> Admiral:
    ranks = (each.ranks[0] for each in listed if (each.nation, each.name) == (nation, DEFAULT))
    return Admiral.ranked("", next(ranks, _UNLISTED_DEFAULT))


def read_admiral(typed: str, nation: Nation, listed: Sequence[Commission] = LIST) -> Admiral:
    """Read a name or surname, with the present rank of a promoted admiral: `Nelson 45B`."""
    wanted = fold(typed)
    if wanted in _UNNAMED:
        return default_admiral(nation, listed)
    ranked = re.fullmatch(r"(?:admiral |amiral |lord )?(.+?) ?(\d\d[a-z])?", wanted)
    assert ranked
    found = _find(ranked[1], nation, [each for each in listed if each.name != DEFAULT])
    if found.nation is not nation:
        raise Illegal(
            NavalFault.FOREIGN_ADMIRAL, admiral=found.name, his=found.nation, yours=nation
        )
    rank = (ranked[2] or found.ranks[0]).upper()
    if rank not in found.ranks:
        raise Illegal(NavalFault.NO_SUCH_RANK, admiral=found.name, ranks=found.ranks)
    return Admiral.ranked(found.name, rank)


def _find(wanted: str, nation: Nation, listed: Sequence[Commission]) -> Commission:
    """The admiral with this folded name, of any nation. Only the nation's own are suggested."""
    names = {fold(name): each for each in listed for name in (each.surname, each.name)}
    if wanted in names:
        return names[wanted]
    mentioned = {each for name, each in names.items() if f" {name} " in f" {wanted} "}
    if len(mentioned) == 1:
        [found] = mentioned
        if re.fullmatch(rf"\D+ {re.escape(fold(found.surname))}", wanted):
            return found  # What comes before his surname is a first name or a title.
    own = {name: each.name for name, each in names.items() if each.nation is nation}
    if not own:
        raise Malformed(NavalFault.NO_ADMIRALS, yours=nation)
    return names[fold(recognise(wanted, own))]
