"""What each viewer may know of a campaign: the map, and the books that are open to him."""

from collections.abc import Container, Iterable
from dataclasses import field
from itertools import combinations

from rules.campaign.admiralty import Admiralty
from rules.campaign.books import stacks
from rules.campaign.books.diplomacy import Diplomacy, Score
from rules.campaign.books.navy import Fleet, Marker, Navy, Sighting
from rules.campaign.books.places import Gazetteer
from rules.campaign.books.position import Phase, Position
from rules.campaign.books.state import CampaignState
from rules.empires.nations import Nation
from rules.land.veterans import WithVeterans
from rules.naval.ships import Ships
from rules.sides import BySide
from rules.table import Party
from rules.value import Value
from rules.view import Context, View, Viewer


class FleetView(Value):
    fleet: Fleet
    rank: str
    """Its admiral's rank, or empty if it has none."""
    locked: bool
    stack: tuple[Marker, ...]
    load: int
    room: int
    """The places for troops in its whole stack, of which `load` are taken."""


class NavyView(Value):
    """One nation's books."""

    navy: Navy
    fleets: dict[int, FleetView]
    """Each fleet, by its number."""
    owed: tuple[Fleet, ...]
    """The fleets with a misplaced admiral, if the player must take one of them off."""
    admirals: tuple[str, ...]
    free_admirals: dict[str, str]
    """The admirals who serve and have no fleet, each with his rank."""
    coming_admirals: dict[str, int]
    """The admirals yet to come or to return, each with the month in which he does."""
    is_closed: bool
    """Whether the viewer can no longer write in them, since their side has conceded."""
    has_waived: bool = False
    """Whether its player has passed on the interceptions of the naval phase that is under way."""


class CampaignView(View, WithVeterans):
    month: int
    bonapartist: bool
    controllers: dict[Nation, Nation | None]
    parties: dict[Nation, Party | None]
    """Who runs each nation's navy."""
    sightings: tuple[Sighting, ...]
    navies: dict[Nation, NavyView]
    """The books that are open to the viewer, his own major first."""
    gazetteer: Gazetteer = Gazetteer()
    diplomacy: Diplomacy = Diplomacy()
    position: Position | None = None
    """The phase and whose turn it is, or None while the sequence is off."""
    scores: tuple[Score, ...] = ()
    """The points by month, ending with the present. Only the sequence makes them public."""
    open_strengths: dict[Marker, Ships] = field(default_factory=dict)
    """Every fleet's ships, if the house rules make them public."""

    def at_war(self, one: Nation, other: Nation) -> bool:
        return self.diplomacy.at_war(self.power(one), self.power(other))

    def allied(self, one: Nation, other: Nation) -> bool:
        return self.diplomacy.allied(self.power(one), self.power(other))

    def power(self, nation: Nation) -> Nation:
        return self.controllers[nation] or nation

    def friends_of(self, marker: Marker) -> list[Sighting]:
        """Return the other fleets of this fleet's power."""
        power = self.power(marker.nation)
        return [
            each
            for each in self.sightings
            if self.power(each.marker.nation) is power and each.marker != marker
        ]

    def likely_sides(self, place: str, parties: Container[Party]) -> BySide[tuple[Marker, ...]]:
        """Set these parties' fleets in a contested place against their likely enemy.

        Their allies join them. The defenders are those at war with them, or else all the rest.
        """
        markers = [fleet.marker for fleet in self.contested()[place]]
        own = tuple(marker for marker in markers if self.parties[marker.nation] in parties)
        if not own:
            return BySide((), ())
        nation = own[0].nation
        allies = tuple(m for m in markers if m not in own and self.allied(nation, m.nation))
        others = tuple(marker for marker in markers if marker not in (*own, *allies))
        enemies = tuple(marker for marker in others if self.at_war(nation, marker.nation))
        defenders = enemies or others
        willing = (a for a in allies if not any(self.allied(a.nation, d.nation) for d in defenders))
        return BySide((*own, *willing), defenders)

    def _on_one_side(self, markers: Iterable[Marker]) -> bool:
        powers = {self.power(marker.nation) for marker in markers}
        return all(self.allied(*pair) for pair in combinations(powers, 2))

    def contested(self) -> dict[str, list[Sighting]]:
        """The places in which fleets of different powers lie, unless all are allies."""
        places: dict[str, list[Sighting]] = {}
        for each in self.sightings:
            places.setdefault(each.place, []).append(each)
        return {
            place: fleets
            for place, fleets in places.items()
            if not self._on_one_side(each.marker for each in fleets)
        }


def campaign_view(campaign: CampaignState, viewer: Viewer, context: Context) -> CampaignView:
    admiralty = Admiralty.of(campaign, context)
    opened = [nation for nation in Nation if campaign.is_open_to(viewer, nation)]
    opened.sort(key=lambda nation: campaign.parties.get(nation) not in viewer.parties)
    conceded = () if viewer.sees_all else context.conceded
    return CampaignView(
        campaign.month,
        campaign.bonapartist,
        {nation: navy.controller for nation, navy in campaign.navies.items()},
        {nation: campaign.party(nation) for nation in campaign.navies},
        tuple(admiralty.campaign.sightings().values()),
        {each: _navy_view(admiralty, each, campaign.party(each) in conceded) for each in opened},
        campaign.gazetteer(),
        campaign.diplomacy,
        campaign.position,
        (*campaign.diplomacy.past_scores, campaign.score()) if campaign.position else (),
        {f.marker: f.ships for f in campaign.fleets() if admiralty.house.open_strengths},
    )


def _navy_view(admiralty: Admiralty, nation: Nation, is_closed: bool) -> NavyView:
    navy, flags = admiralty.campaign.navies[nation], admiralty.flags
    campaign, placed = admiralty.campaign, {fleet.admiral for fleet in navy.fleets}
    is_naval = campaign.position is not None and campaign.position.phase is Phase.NAVAL
    comes = {
        each.name: max(flags.service(each.name).away_until, each.year * 12)
        for each in flags.commissions(nation)
        if not flags.service(each.name).dead
    }
    return NavyView(
        navy,
        {fleet.marker.number: _fleet_view(admiralty, fleet) for fleet in navy.fleets},
        tuple(admiralty.owed(nation)),
        tuple(each.name for each in flags.commissions(nation)),
        {each: flags.admiral(each).rank for each in flags.available(nation) if each not in placed},
        {name: month for name, month in comes.items() if month > admiralty.campaign.month},
        is_closed,
        is_naval and campaign.interceptions_waived.get(campaign.power(nation)) == campaign.month,
    )


def _fleet_view(admiralty: Admiralty, fleet: Fleet) -> FleetView:
    stack = admiralty.stack(fleet.marker)
    return FleetView(
        fleet,
        admiralty.flags.admiral(fleet.admiral).rank if fleet.admiral else "",
        fleet.marker.key in admiralty.locked,
        tuple(each.marker for each in stack),
        stacks.load(stack),
        stacks.room(stack, admiralty.house),
    )
