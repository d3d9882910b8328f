"""What the umpire enters or corrects. No rule of play binds him, but the ledger shows it all."""

from collections.abc import Mapping
from dataclasses import replace

from rules.campaign.admiralty import RESERVE, Admiralty
from rules.campaign.books.flag_list import FlagList
from rules.campaign.books.ledger import Posting, Reason, Stock
from rules.campaign.books.navy import Build, Marker
from rules.campaign.books.state import MAJORS, CampaignState, Service
from rules.campaign.faults import CampaignFault
from rules.empires.nations import Nation
from rules.naval.ships import Ships
from rules.refusals import Illegal


def set_stocks(
    campaign: CampaignState, nation: Nation, values: Mapping[Stock, int], why: str
) -> CampaignState:
    navy = campaign.navies[nation]
    changes = {stock: value - navy.stock(stock) for stock, value in values.items()}
    return campaign.with_navy(
        navy.booking(Posting(campaign.month, Reason.CORRECTION, why, changes))
    )


def set_ships(
    admiralty: Admiralty, nation: Nation, number: int, ships: Ships, why: str
) -> CampaignState:
    campaign = admiralty.campaign
    old = navy = campaign.navies[nation]
    if number == RESERVE:
        navy = replace(navy, reserve=ships)
    else:
        fleet = admiralty.free(Marker(nation, number))
        if fleet.corps and not ships.total:  # Its marker would leave the board, with the corps.
            raise Illegal(CampaignFault.HAS_CORPS)
        navy = navy.with_fleet(replace(fleet, ships=ships))
    return campaign.with_navy(
        navy.booking(Posting(campaign.month, Reason.CORRECTION, why, ships=navy.ships - old.ships))
    )


def set_build(
    campaign: CampaignState, nation: Nation, ships: Ships, months: int, why: str
) -> CampaignState:
    """Replace the ships that will be ready in so many months."""
    navy, ready = campaign.navies[nation], campaign.month + max(months, 1)
    builds = [build for build in navy.builds if build.ready != ready] + [
        Build(ships, ready)
    ] * bool(ships.total)
    navy = replace(navy, builds=tuple(builds))
    return campaign.with_navy(navy.booking(Posting(campaign.month, Reason.CORRECTION, why)))


def set_admiral(admiralty: Admiralty, name: str, service: Service, number: int) -> CampaignState:
    campaign, nation = admiralty.campaign, admiralty.flags.commission(name).nation
    vacated = [admiralty.free(fleet.marker) for fleet in campaign.fleets() if fleet.admiral == name]
    campaign = campaign.with_fleets(replace(fleet, admiral="") for fleet in vacated)
    campaign = replace(campaign, service=campaign.service | {name: service})
    if number == RESERVE:
        return campaign
    if name not in FlagList(campaign, admiralty.house).available(nation):
        raise Illegal(CampaignFault.UNAVAILABLE, admiral=name)
    return campaign.with_fleets([replace(admiralty.free(Marker(nation, number)), admiral=name)])


def set_government(admiralty: Admiralty, *, bonapartist: bool) -> CampaignState:
    campaign = replace(admiralty.campaign, bonapartist=bonapartist)
    unfit = FlagList(campaign, admiralty.house).unfit()
    for fleet in unfit:
        admiralty.free(fleet.marker)
    return campaign.with_fleets(unfit)


def set_controller(
    admiralty: Admiralty, nation: Nation, controller: Nation | None
) -> CampaignState:
    """Put a nation under a major power. If it is itself a major, its minors go with it."""
    campaign = admiralty.campaign
    if controller is None and nation in MAJORS:
        controller = nation
    independent = [major for major in MAJORS if major in (nation, campaign.power(major))]
    if controller and controller not in independent:
        raise Illegal(CampaignFault.NOT_A_CONTROLLER, nation=controller)
    for navy in campaign.navies.values():
        if nation in (navy.nation, navy.controller):
            for fleet in navy.fleets:
                admiralty.free(fleet.marker)
            past = dict.fromkeys(filter(None, (*navy.past_controllers, navy.controller)))
            campaign = campaign.with_navy(
                replace(navy, controller=controller, past_controllers=tuple(past))
            )
    return campaign
