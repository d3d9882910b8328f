"""Seas, ports and blockade boxes. The bot knows their names and kinds, but not what adjoins."""

import re
from collections.abc import Iterable
from enum import StrEnum, auto
from functools import cached_property

from rules.campaign.faults import CampaignFault
from rules.data_files import read_chart
from rules.names import fold, holding, respellings
from rules.refusals import Illegal
from rules.value import Value

MAX_NAME = 40
MOST_SUGGESTIONS = 4


class PlaceKind(StrEnum):
    SEA = auto()
    PORT = auto()
    BOX = auto()


_SPELLINGS = {
    PlaceKind.BOX: re.compile(r"(?:off|devant|au large de) (.+)|(.+?) (?:blockade )?box", re.I),
    PlaceKind.PORT: re.compile(r"(.+) \(port\)|(port .+)", re.I),
    PlaceKind.SEA: re.compile(r"(.+) \((?:sea|mer)\)", re.I),
}
"""How a name is typed with its kind, in English or French."""


class Place(Value, stored_as="campaign.Place"):
    name: str
    """A box has the name of its port."""
    kind: PlaceKind

    @property
    def label(self) -> str:
        """What `Fleet.place` holds for a fleet that is here."""
        return f"off {self.name}" if self.kind is PlaceKind.BOX else self.name

    def contradicts(self, other: "Place") -> bool:
        """Whether the two have one name, which is a sea's in one and a port's in the other."""
        is_sea = self.kind is PlaceKind.SEA
        return fold(self.name) == fold(other.name) and is_sea != (other.kind is PlaceKind.SEA)

    @property
    def port(self) -> "Place":
        return Place(self.name, PlaceKind.PORT)

    @property
    def box(self) -> "Place":
        return Place(self.name, PlaceKind.BOX)


_USUAL_PORTS = {
    fold(row["name"]): Place(row["name"], PlaceKind.PORT)
    for row in read_chart("rules.campaign", "ports")
}


class Gazetteer(Value, stored_as="campaign.Gazetteer"):
    """The seas and ports that a campaign has named. All of it is public."""

    places: tuple[Place, ...] = ()

    @cached_property
    def _named(self) -> dict[str, Place]:
        return {fold(place.name): place for place in self.places}

    def read(self, typed: str, unknown: PlaceKind = PlaceKind.SEA) -> Place:
        """Return the place that is typed, or that a fleet is in, spelt as it was first.

        `off Brest` is a box, `Cork (port)` or `Port Mahon` a port,
        and `Texel (sea)` a sea. A bare name has the kind
        that it had before, or else is a port if it is a well-known one, or else is `unknown`.
        """
        name = " ".join(typed.split())
        kind = None
        for each, spelling in _SPELLINGS.items():
            if (match := spelling.fullmatch(name)) and fold(match[match.lastindex or 0]):
                name, kind = match[match.lastindex or 0], each
                break
        if not fold(name):
            raise Illegal(CampaignFault.NO_PLACE)
        if len(name) > MAX_NAME:
            raise Illegal(CampaignFault.LONG_PLACE, limit=MAX_NAME)
        known = self._named.get(fold(name)) or _USUAL_PORTS.get(fold(name)) or Place(name, unknown)
        return Place(known.name, kind or known.kind)

    def knows(self, place: Place) -> bool:
        """Whether it has this place, as this kind. It has a box if it has the port."""
        return (_USUAL_PORTS | self._named).get(fold(place.name)) == _listed(place)

    def near(self, place: Place) -> list[Place]:
        """Return the known places that a new name may have been meant for, to ask about."""
        wanted, every = fold(place.name), _USUAL_PORTS | self._named
        if wanted in every:
            return []
        found = [
            *(every[name] for name in respellings(wanted, list(every))),
            *holding(wanted, self._named),
            *(known for name, known in self._named.items() if holding(name, {wanted: place})),
        ]
        if place.kind is not PlaceKind.SEA:
            found = [Place(each.name, place.kind) for each in found if each.kind is PlaceKind.PORT]
        return list(dict.fromkeys(found))[:MOST_SUGGESTIONS]

    def with_places(self, places: Iterable[Place]) -> "Gazetteer":
        named = self._named | {fold(place.name): _listed(place) for place in places}
        return Gazetteer(tuple(named.values()))

    def with_labels(self, labels: Iterable[str]) -> "Gazetteer":
        """Add the places that fleets are in, where they are not yet listed."""
        listed = self
        for label in sorted(labels, key=lambda each: self.read(each).kind is not PlaceKind.BOX):
            place = listed.read(label)
            if fold(place.name) not in listed._named:
                listed = listed.with_places([place])
        return listed


def _listed(place: Place) -> Place:
    return place.port if place.kind is PlaceKind.BOX else place
