"""What a change to the books tells each audience."""

from collections.abc import Iterator
from dataclasses import field

from rules.campaign.admiralty import Admiralty
from rules.campaign.books.flag_list import FlagList
from rules.campaign.books.ledger import Posting, Stock
from rules.campaign.books.navy import Marker, Sighting
from rules.campaign.books.state import CampaignState, Service
from rules.empires.nations import Nation
from rules.naval import Ships
from rules.table import EVERYONE, UMPIRES, Event, Party
from rules.value import Value
from rules.view import Viewer


class MapChanged(Event, stored_as="naval.MapChanged"):
    changed: tuple[Sighting, ...]
    gone: tuple[Marker, ...]


class LedgerGrew(Event, stored_as="naval.LedgerGrew"):
    nation: Nation
    postings: tuple[Posting, ...]


def news(before: CampaignState, after: CampaignState, by: Viewer) -> Iterator[tuple[Event, Party]]:
    """Yield the map's changes for everyone, and new ledger lines for owners who did not act."""
    was, now = before.sightings(), after.sightings()
    changed = tuple(each for marker, each in now.items() if was.get(marker) != each)
    gone = tuple(marker for marker in was if marker not in now)
    if changed or gone:
        yield MapChanged(changed, gone), EVERYONE
    for nation, navy in after.navies.items():
        party, new = after.party(nation), navy.postings(before.navies[nation].lines_booked)
        if new and party and party not in by.parties:
            yield LedgerGrew(nation, tuple(new)), party


class CampaignBegun(Event, stored_as="naval.CampaignBegun"):
    month: int


class AdmiralsCame(Event, stored_as="naval.AdmiralsCame"):
    names: tuple[str, ...]


class AdmiralsRemoved(Event, stored_as="campaign.AdmiralsRemoved"):
    """Misplaced admirals have come off, since their players let the month pass."""

    names: tuple[str, ...]


class RemovalOwed(Event, stored_as="naval.RemovalOwed"):
    wrong: tuple[tuple[Marker, str], ...]


def ruling_news(
    before: CampaignState, after: Admiralty, by: Viewer
) -> Iterator[tuple[Event, Party]]:
    """Yield the news of a ruling. A new month adds the admirals who come, and who must go."""
    if after.campaign.month == before.month:
        yield from news(before, after.campaign, by)
        return
    serving = FlagList(before, after.house).available
    came = tuple(
        name
        for nation in Nation
        for name in after.flags.available(nation)
        if name not in serving(nation)
    )
    if came:
        yield AdmiralsCame(came), EVERYONE
    placed = {fleet.admiral for fleet in after.campaign.fleets()}
    if removed := tuple(f.admiral for f in before.fleets() if f.admiral not in {"", *placed}):
        yield AdmiralsRemoved(removed), EVERYONE
    yield from news(before, after.campaign, by)
    # A removal is asked for in private and with no wait, or it would show which fleet costs most.
    for nation in Nation:
        if owed := after.owed(nation):
            wrong = tuple((fleet.marker, fleet.admiral) for fleet in owed)
            yield RemovalOwed(wrong), after.campaign.party(nation) or UMPIRES


class Extract(Value, stored_as="campaign.Extract"):
    """The part of a nation's books that one correction is about."""

    stocks: dict[Stock, int] = field(default_factory=dict)
    ships: Ships | None = None
    ready: int | None = None
    """The month in which those ships will be, if they are being built."""
    number: int | None = None
    """Of the fleet that has the ships or the admiral. 0 for the reserve, or for none."""
    admiral: str = ""
    service: Service | None = None


class Corrected(Event, stored_as="campaign.Corrected"):
    nation: Nation
    was: Extract
    now: Extract
