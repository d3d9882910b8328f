"""What a change to the books tells each audience."""

from collections.abc import Iterator

from rules.campaign.books.ledger import Posting
from rules.campaign.books.navy import Marker, Sighting
from rules.campaign.books.state import CampaignState
from rules.empires.nations import Nation
from rules.table import EVERYONE, Event, Party
from rules.view import Viewer


class MapChanged(Event, stored_as="naval.MapChanged"):
    changed: tuple[Sighting, ...]
    gone: tuple[Marker, ...]


class LedgerGrew(Event, stored_as="naval.LedgerGrew"):
    nation: Nation
    postings: tuple[Posting, ...]


def news(before: CampaignState, after: CampaignState, by: Viewer) -> Iterator[tuple[Event, Party]]:
    """The channel's news is read off the map alone, so it cannot hold a secret."""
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


class RemovalOwed(Event, stored_as="naval.RemovalOwed"):
    wrong: tuple[tuple[Marker, str], ...]
