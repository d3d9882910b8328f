"""A campaign as it stands."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import field, replace

from rules.campaign.books.diplomacy import Diplomacy, Score
from rules.campaign.books.ledger import Stock
from rules.campaign.books.navy import Fleet, Marker, Navy, Sighting
from rules.campaign.books.places import Gazetteer, Place, PlaceKind
from rules.campaign.books.position import Position
from rules.empires.nations import Nation
from rules.state import GameState
from rules.table import Interval, Party, Procedure
from rules.value import Value
from rules.view import Viewer

MAJORS = (
    Nation.BRITAIN,
    Nation.FRANCE,
    Nation.SPAIN,
    Nation.RUSSIA,
    Nation.TURKEY,
    Nation.AUSTRIA,
    Nation.PRUSSIA,
)


def month_of(year: int, month: int) -> int:
    return year * 12 + month - 1


class Service(Value, stored_as="naval.Service"):
    """What has become of an admiral."""

    promotions: int = 0
    away_until: int = 0
    dead: bool = False


class Month(Value, stored_as="campaign.Month"):
    number: int


class LedgerPage(Value, stored_as="naval.LedgerPage"):
    nation: Nation
    text: str


class CampaignState(GameState):
    """The data that every rule reads and changes. Its subclass `Campaign` is what is stored."""

    month: int
    parties: dict[Nation, Party]
    """The party that plays each major power."""
    navies: dict[Nation, Navy]
    bonapartist: bool = False
    service: dict[str, Service] = field(default_factory=dict)
    named_places: Gazetteer = Gazetteer()
    """Use `gazetteer`, which adds the places of a campaign that is older than this list."""
    interceptions_waived: dict[Nation, int] = field(default_factory=dict)
    """The last month for whose whole naval phase each power has passed."""
    diplomacy: Diplomacy = Diplomacy()
    position: Position | None = None
    """None while the sequence is off."""

    edited_in_private = True

    @abstractmethod
    def after_turn(self, table: Interval) -> tuple["CampaignState", Procedure]:
        """End the turn of the powers that are acting, and return what the sequence does next."""

    @abstractmethod
    def carry_on(self, table: Interval) -> tuple["CampaignState", Procedure]:
        """Return what the sequence does at its present position."""

    def date(self) -> Month:
        return Month(self.month)

    def put_away(self) -> tuple["CampaignState", list[LedgerPage]]:
        campaign, pages = self, []
        for navy in (each for each in self.navies.values() if each.closed_pages):
            pages += [LedgerPage(navy.nation, page) for page in navy.closed_pages]
            count = navy.pages_put_away + len(navy.closed_pages)
            campaign = campaign.with_navy(replace(navy, closed_pages=(), pages_put_away=count))
        return campaign, pages

    def with_archive(self, parts: Sequence[LedgerPage]) -> "CampaignState":
        campaign = self
        for navy in self.navies.values():
            pages = (
                *(each.text for each in parts if each.nation is navy.nation),
                *navy.closed_pages,
            )
            campaign = campaign.with_navy(replace(navy, closed_pages=pages, pages_put_away=0))
        return campaign

    def is_open_to(self, viewer: Viewer, nation: Nation) -> bool:
        return viewer.sees_all or self.party(nation) in viewer.parties

    def sightings(self) -> dict[Marker, Sighting]:
        return {f.marker: Sighting(f.marker, f.place, f.admiral) for f in self.fleets()}

    def gazetteer(self) -> Gazetteer:
        return self.named_places.with_labels(fleet.place for fleet in self.fleets())

    def is_port(self, place: str) -> bool:
        return self.gazetteer().read(place).kind is PlaceKind.PORT

    def with_places(self, places: Iterable[Place]) -> "CampaignState":
        """Remember these places and their kinds. A fleet's `place` is the `label` of one."""
        return replace(self, named_places=self.gazetteer().with_places(places))

    def party(self, nation: Nation) -> Party | None:
        controller = self.navies[nation].controller
        return self.parties[controller] if controller else None

    def fleets(self) -> Iterator[Fleet]:
        return (fleet for navy in self.navies.values() for fleet in navy.fleets)

    def fleet(self, marker: Marker) -> Fleet:
        return self.navies[marker.nation].fleet(marker.number)

    def with_navy(self, navy: Navy) -> "CampaignState":
        return replace(self, navies=self.navies | {navy.nation: navy})

    def with_fleets(self, fleets: Iterable[Fleet]) -> "CampaignState":
        campaign = self
        for fleet in fleets:
            campaign = campaign.with_navy(campaign.navies[fleet.marker.nation].with_fleet(fleet))
        return campaign

    def power(self, nation: Nation) -> Nation:
        """Return the major that controls a nation, or the nation itself if none does."""
        return self.navies[nation].controller or nation

    def at_war(self, one: Nation, other: Nation) -> bool:
        """Whether two nations are at war. A minor has the wars of its major."""
        return self.diplomacy.at_war(self.power(one), self.power(other))

    def allied(self, one: Nation, other: Nation) -> bool:
        """Whether two nations belong to different powers that are allies."""
        return self.diplomacy.allied(self.power(one), self.power(other))

    def is_afloat(self, power: Nation) -> bool:
        """Whether a power or one of its minors has a fleet on the board."""
        return any(self.power(fleet.marker.nation) is power for fleet in self.fleets())

    def score(self) -> Score:
        """Return the points as they are now. Political points are kept in each major's ledger."""
        return Score(
            self.month,
            {major: self.navies[major].stock(Stock.POINTS) for major in MAJORS},
            {major: self.diplomacy.victory_points.get(major, 0) for major in MAJORS},
        )
