"""Reading troops as players write them: `18I 4C; bavaria 6I`, `18 infanterie, 4 cavalerie`."""

import re
from collections import Counter

from rules.empires.counts_text import FILLERS, counted_names
from rules.land.contingents import Contingent, merged
from rules.land.countries import COUNTRY_NAMES, Country, read_country
from rules.land.faults import LandFault
from rules.land.troops import Arm, Troops
from rules.names import NameFault, fold, recognise
from rules.refusals import Malformed

MAX_CHARACTERS = 400

_SPELLINGS = {
    Arm.MILITIA: "m, mil, militia, militias, milice, milices, milicien, miliciens",
    Arm.GUERRILLAS: "gu, guerrilla, guerrillas, guerilla, guerillas, guerillero, guerilleros",
    Arm.FEUDAL_INFANTRY: "fi, feudal infantry, feudal inf, infanterie feodale, "
    "infanteries feodales",
    Arm.INFANTRY: "i, inf, infantry, regular infantry, infanterie, infanteries, "
    "infanterie reguliere, fantassin, fantassins",
    Arm.COSSACKS: "k, cossack, cossacks, freikorps, cosaque, cosaques, corps franc, corps francs",
    Arm.FEUDAL_CAVALRY: "fc, feudal cavalry, feudal cav, cavalerie feodale, cavaleries feodales",
    Arm.REGULAR_CAVALRY: "c, cav, cavalry, regular cavalry, cavalerie, cavaleries, "
    "cavalerie reguliere, cavalier, cavaliers",
    Arm.ARTILLERY: "a, art, arty, artillery, gun, guns, artillerie, artilleries, canon, canons",
    Arm.GUARD: "g, gd, guard, guards, garde, gardes",
}
_NAMES = {name: arm for arm, names in _SPELLINGS.items() for name in names.split(", ")}
_FILLERS = FILLERS | {"of", "d", "de", "factor", "factors", "facteur", "facteurs"}
_ORDER_FILLERS = {"and", "then", "et", "puis"}


def read_troops(typed: str) -> Troops:
    """Read one country's troops. A type named twice is added up."""
    _require_short(typed)
    pairs = counted_names(typed, _FILLERS)
    if pairs is None:
        raise Malformed(LandFault.TROOPS_UNREADABLE, typed=typed)
    counts: Counter[Arm] = Counter()
    for count, name in pairs:
        counts[recognise(name, _NAMES)] += count
    return Troops.of(counts)


def read_contingents(typed: str, commander: Country) -> tuple[Contingent, ...]:
    """Read a side's troops. Each ally follows a semicolon, and begins with its country."""
    _require_short(typed)
    first, *allies = (part.strip() for part in typed.split(";"))
    own = _named(first) or Contingent(commander, read_troops(first))
    return merged([own, *(_ally(part) for part in allies if part)])


def read_loss_order(typed: str) -> tuple[Arm, ...]:
    """Read the types that a player wants to lose first: `I M`, or `infantry, then militia`."""
    _require_short(typed)
    words = [word for word in fold(typed).split() if word not in _ORDER_FILLERS]
    named = []
    while words:
        length = 2 if " ".join(words[:2]) in _NAMES else 1
        named.append(recognise(" ".join(words[:length]), _NAMES))
        del words[:length]
    return tuple(dict.fromkeys(named))


def _require_short(typed: str) -> None:
    if len(typed) > MAX_CHARACTERS:
        raise Malformed(LandFault.TROOPS_TOO_LONG, limit=MAX_CHARACTERS)


def _named(typed: str) -> Contingent | None:
    """Read troops that begin with a country's name, or return None if they do not."""
    for word in re.finditer(r"[^\W\d_]+", typed):
        if country := COUNTRY_NAMES.get(fold(typed[: word.end()])):
            if not fold(rest := typed[word.end() :]):
                raise Malformed(LandFault.TROOPS_UNREADABLE, typed=typed)
            return Contingent(country, read_troops(rest))
    return None


def _ally(typed: str) -> Contingent:
    if contingent := _named(typed):
        return contingent
    name = re.split(r"\d", typed)[0].strip()
    try:
        read_country(name)
    except Malformed as refusal:
        if refusal.reason is NameFault.MISSPELT or (fold(name) and fold(name) not in _NAMES):
            raise
    raise Malformed(LandFault.ALLY_UNNAMED, typed=typed)
