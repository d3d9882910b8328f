"""What a heading's name tells of the body: its level, or whose troops it holds."""

import re
from itertools import groupby

from rules.names import fold
from rules.orders.model.roster import Level
from rules.orders.oob.vocabulary import BODIES, LEVELS, LINKS, Vocabulary, depth

_BREAK = re.compile(r"[,;:(\[/–—]| - ")
_TROOPS = Vocabulary(
    {True: "reserve, artillery, cavalry, troops, train, park, artillerie, cavalerie, troupes, parc"}
)
_GROUPS = Vocabulary(
    {
        True: "guard, vanguard, rearguard, column, left, right, centre, center, flank, garrison, "
        "reinforcements, garde, colonne, gauche, droite, flanc, garnison, renforts"
    }
)
# In French, “Division Cavalerie” is a division.
_ENGLISH_TROOPS = {"reserve", "reserves", "artillery", "cavalry", "troops", "train", "park"}


def level_in(name: str) -> Level | None:
    """The level of what a name stands for: “Army Corps” is a corps, and “Army Reserve” has none."""
    if owner_in(name):
        return None
    for phrase in _phrases(name):
        if levels := [level for word in phrase if (level := BODIES.get(word))]:
            return max(levels, key=depth)
    return next(filter(None, map(LEVELS.get, fold(name).split())), None)


def owner_in(name: str) -> Level | None:
    """The level whose own troops a name such as “Corps Artillery” or “Réserve de l'armée” means."""
    head, *others = _phrases(name) or [[]]
    if not head or not _TROOPS.get(head[-1]):
        return None
    owners = [level for word in head if (level := BODIES.get(word))]
    if owners:
        owners = owners if head[-1] in _ENGLISH_TROOPS else []
    elif not _BREAK.search(name):
        owners = [level for phrase in others for word in phrase if (level := BODIES.get(word))]
    return next((level for level in owners if depth(level) < depth(Level.BRIGADE)), None)


def is_heading(name: str) -> bool:
    """Whether a name with no level, such as “Reserve”, is likelier a body's than a unit's."""
    words = fold(name).split()
    grouping = any(_TROOPS.get(word) or _GROUPS.get(word) for word in words)
    return bool(owner_in(name)) or (grouping and not name[:1].isdigit())


def _phrases(name: str) -> list[list[str]]:
    """Split a name at punctuation and at “of” or “de”. The first part says what it is."""
    return [
        list(words)
        for part in _BREAK.split(name)
        for is_link, words in groupby(fold(part).split(), LINKS.__contains__)
        if not is_link
    ]
