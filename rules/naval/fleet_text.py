"""Reading a fleet as players write it: `20S 7H 4f`, `18 SoL, 1 transport`, `frigates: 4`."""

from collections import Counter

from rules.empires.counts_text import counted_names
from rules.names import recognise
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


def read_fleet(typed: str) -> Ships:
    """Counts may stand before the types or after them. A type named twice is added up."""
    if len(typed) > MAX_CHARACTERS:
        raise Malformed(NavalFault.FLEET_TOO_LONG, limit=MAX_CHARACTERS)
    pairs = counted_names(typed)
    if pairs is None:
        raise Malformed(NavalFault.FLEET_UNREADABLE, typed=typed)
    counts: Counter[Ship] = Counter()
    for count, name in pairs:
        counts[recognise(name, _NAMES)] += count
    return Ships.of(counts)
