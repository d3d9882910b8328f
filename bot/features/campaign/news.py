"""Saving a change to the books, and telling each what he may know of it."""

from bot.engine.play.action import Action
from bot.features.campaign.books import campaign_of
from bot.features.campaign.words import marker_text, posting_text
from bot.i18n import _
from bot.message import Note, name, plain, small
from bot.screens.scene import Scene
from bot.screens.wording import reports
from rules.campaign.ledger import Posting
from rules.campaign.navy import Marker
from rules.campaign.state import Campaign
from rules.empires.nations import Nation
from rules.table import Event
from rules.value import Value


class Sighting(Value, stored_as="naval.Sighting"):
    """All that others know of a fleet."""

    marker: Marker
    place: str
    admiral: str


class MapChanged(Event, stored_as="naval.MapChanged"):
    changed: tuple[Sighting, ...]
    gone: tuple[Marker, ...]


class LedgerGrew(Event, stored_as="naval.LedgerGrew"):
    nation: Nation
    postings: tuple[Posting, ...]


def sightings(campaign: Campaign) -> dict[Marker, Sighting]:
    return {f.marker: Sighting(f.marker, f.place, f.admiral) for f in campaign.fleets()}


def save(action: Action, after: Campaign) -> None:
    """The channel's news is read off the map alone, so it cannot hold a secret."""
    before, action.game.state = campaign_of(action.game), after
    was, now = sightings(before), sightings(after)
    changed = tuple(each for marker, each in now.items() if was.get(marker) != each)
    gone = tuple(marker for marker in was if marker not in now)
    if changed or gone:
        action.tell(MapChanged(changed, gone))
    own = action.game.parties_of(action.caller.user_id) if action.caller else set()
    for nation, navy in after.navies.items():
        party, new = after.party(nation), navy.postings(before.navies[nation].lines_booked)
        if new and party and party not in own:
            action.tell(LedgerGrew(nation, tuple(new)), party)


def sighting_text(sighting: Sighting) -> str:
    parts = (f"**{marker_text(sighting.marker)}**", plain(sighting.place), plain(sighting.admiral))
    return " · ".join(filter(None, parts))


@reports
def _map_changed(event: MapChanged, scene: Scene) -> Note:
    return Note(
        *(f"⚓ {sighting_text(each)}" for each in event.changed),
        *(_("**{fleet}** leaves the board.", fleet=marker_text(each)) for each in event.gone),
    )


@reports
def _ledger_grew(event: LedgerGrew, scene: Scene) -> Note:
    return Note(
        _("### The ledger of {nation}", nation=name(event.nation)),
        *map(posting_text, event.postings),
        small(scene.title),
    )
