"""Supply by sea. The bot has no map, so the umpire says what is next to what."""

from collections.abc import Sequence

from rules.campaign.admiralty import Admiralty
from rules.campaign.books.navy import Marker
from rules.campaign.faults import CampaignFault
from rules.refusals import Illegal
from rules.table import UMPIRES, Event, Party, Procedure, Question, Table
from rules.value import Value


class Station(Value, stored_as="naval.Station"):
    marker: Marker
    place: str


class ConfirmSupply(Question[bool], stored_as="naval.ConfirmSupply"):
    answer_type = bool
    withdrawable = True

    def choices(self) -> Sequence[bool]:
        return (True, False)


class Supply(Procedure, stored_as="naval.Supply"):
    by: Party
    fleet: Station
    port: Station | None = None
    """The fleet in port, if this is invasion supply."""
    province: str = ""

    def parties(self) -> Sequence[Party]:
        return [self.by]

    def locks(self) -> frozenset[str]:
        return frozenset(each.marker.key for each in (self.fleet, self.port) if each)

    async def play(self, table: Table) -> None:
        holds = self.port is None or await table.ask("adjacent", ConfirmSupply(UMPIRES))
        table.tell(Supplied(self, holds))


class Supplied(Event, stored_as="naval.Supplied"):
    supply: Supply
    holds: bool


def supply(
    admiralty: Admiralty, by: Party, marker: Marker, port: Marker | None = None, province: str = ""
) -> Supply:
    def station(marker: Marker) -> Station:
        fleet = admiralty.free(marker)
        admiralty.require_nothing_owed(marker.nation)
        if not fleet.ships.transports:
            raise Illegal(CampaignFault.NO_TRANSPORT, nation=marker.nation, number=marker.number)
        return Station(marker, fleet.place)

    if marker == port:
        raise Illegal(CampaignFault.TWO_FLEETS)
    if bool(port) != bool(province):
        raise Illegal(CampaignFault.NO_PLACE if port else CampaignFault.TWO_FLEETS)
    return Supply(by, station(marker), station(port) if port else None, province)
