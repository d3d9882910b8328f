"""Reading reinforcements as players write them: `9I 1C, strategy 2, 2 corps, mountain`."""

import re
from enum import Enum, auto

from rules.land.countries import Country
from rules.land.ground import Terrain
from rules.land.orders import Reinforcement, reinforcement
from rules.refusals import Malformed

_TERRAINS = {
    Terrain.CLEAR: "clear|plaine",
    Terrain.FOREST: "forests?|for[eê]ts?",
    Terrain.MOUNTAIN: "mountains?|montagnes?",
    Terrain.DESERT: "d[eé]serts?",
    Terrain.MARSH: "marsh|marais",
}
_STRATEGY = r"\bstrat[^\W\d]*[\s:.]*([0-9]{1,3})\b"
_CORPS = r"(?<![\d.\-−])\b([0-9]{1,3})\s*corps\b(?!\s*franc)"


class GroupFault(Enum):
    NO_STRATEGY = auto()


def read_groups(typed: str, commander: Country) -> tuple[Reinforcement, ...]:
    """Read a group from each line. A bar parts groups as a new line does."""
    lines = (line.strip() for line in re.split(r"[\n|]", typed))
    return tuple(_group(line, commander) for line in lines if line)


def _group(line: str, commander: Country) -> Reinforcement:
    rest = line

    def take(pattern: str) -> str | None:
        """Remove a part from what is left of the line, and return it."""
        nonlocal rest
        found = re.search(pattern, rest, re.IGNORECASE)
        if found is None:
            return None
        rest = f"{rest[: found.start()]} {rest[found.end() :]}"
        return found[1]

    strategy, corps = take(_STRATEGY), take(_CORPS)
    if strategy is None:
        raise Malformed(GroupFault.NO_STRATEGY, typed=line)
    named = (each for each, words in _TERRAINS.items() if take(rf"\b(?:from\s+)?({words})\b"))
    terrain = next(named, Terrain.CLEAR)
    troops = rest.strip(" ,")
    return reinforcement(commander, troops, int(strategy), corps=int(corps or 1), terrain=terrain)
