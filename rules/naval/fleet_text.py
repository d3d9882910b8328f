"""Reading a fleet as players write it: `20S 7H 4f`, `18 SoL, 1 transport`, `frigates: 4`."""

import re
import unicodedata
from collections import Counter

from rules.names import fold, recognise
from rules.naval.faults import NavalFault
from rules.naval.ships import Ship, Ships
from rules.refusals import Malformed

MAX_CHARACTERS = 200

_SPELLINGS = {
    Ship.LINE: "s, sol, sols, ship, ships, line, ship of the line, ships of the line, "
    "ship of the lines, ship of line, ships of line, vaisseau, vaisseaux, vaisseau de ligne, "
    "vaisseaux de ligne",
    Ship.HEAVY: "h, hs, heavy, heavies, heavy ship, heavy ships, lourd, lourds, vaisseau lourd, "
    "vaisseaux lourds",
    Ship.FRIGATE: "f, frig, frigs, frigate, frigates, fregate, fregates",
    Ship.TRANSPORT: "t, transport, transports, transporter, transporters",
}
_NAMES = {name: ship for ship, names in _SPELLINGS.items() for name in names.split(", ")}
_FILLERS = {"and", "et", "x"}
# A sign or a decimal part would be lost with the punctuation, and change the count unseen.
_NOT_A_COUNT = re.compile(r"(?<![^\s,;:])[-−–]\d|\d[.,/\u2044]\d")


def read_fleet(typed: str) -> Ships:
    """Counts may stand before the types or after them. A type named twice is added up."""
    if len(typed) > MAX_CHARACTERS:
        raise Malformed(NavalFault.FLEET_TOO_LONG, limit=MAX_CHARACTERS)
    counts: Counter[Ship] = Counter()
    for count, name in _pairs(typed):
        counts[recognise(name, _NAMES)] += count
    return Ships.of(counts)


def _pairs(typed: str) -> list[tuple[int, str]]:
    text = unicodedata.normalize("NFKC", typed)
    unreadable = Malformed(NavalFault.FLEET_UNREADABLE, typed=typed)
    if _NOT_A_COUNT.search(text):
        raise unreadable
    # "20xS" and "Sx20": no type's name begins with x, and none but the French ends with it.
    spaced = re.sub(r"(?<=\d)x|(?<!u)x(?=\d)", " ", fold(text))
    words = [word for word in re.findall(r"[0-9]+|[^\s0-9]+", spaced) if word not in _FILLERS]
    tokens = re.findall(r"[0-9]+|[^\s0-9][^0-9]*", " ".join(words))
    counts, names = tokens[::2], tokens[1::2]
    if tokens and not tokens[0].isdecimal():
        counts, names = names, counts
    alternates = all(c.isdecimal() for c in counts) and not any(n.isdecimal() for n in names)
    if len(counts) != len(names) or not alternates or (typed.strip() and not tokens):
        raise unreadable
    return [(int(count), name.strip()) for count, name in zip(counts, names, strict=True)]
