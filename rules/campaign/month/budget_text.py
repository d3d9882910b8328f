"""Reading the economic form."""

import re
from collections.abc import Mapping

from rules.campaign.amounts import read_number
from rules.campaign.month.economy import Budget
from rules.campaign.month.faults import MonthFault
from rules.empires.nations import read_nation
from rules.naval.fleet_text import read_fleet
from rules.refusals import Malformed

_FORGOING = re.compile(r"\s*(\d+)[\s,;]*[-−–]\s*(\d+)\s+(\D+)")
"""Britain's “9 -3 France”."""
_HULKS = re.compile(r"\b(?:hulks?|pontons?|coques?)\b", re.IGNORECASE)
"""The ships after this word, in English or French, are built from hulks."""


def read_budget(typed: Mapping[str, str]) -> Budget:
    forgoing = _FORGOING.fullmatch(typed["victory"])
    new, *from_hulks = _HULKS.split(typed["ships"])
    if from_hulks and not read_fleet(from_hulks[-1]).total:  # “1H from hulks” is not a new ship.
        raise Malformed(MonthFault.HULKS_FIRST)
    return Budget(
        victory_points=read_number(forgoing[1] if forgoing else typed["victory"]),
        money=read_number(typed["money"], negative=True),
        manpower=read_number(typed["manpower"], negative=True),
        new_ships=read_fleet(new),
        from_hulks=read_fleet(" ".join(from_hulks)),
        status=read_number(typed["status"], negative=True),
        forgone=read_number(forgoing[2]) if forgoing else 0,
        rival=read_nation(forgoing[3].strip()) if forgoing else None,
    )
