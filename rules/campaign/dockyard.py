"""Building ships, and the money for it."""

from collections.abc import Mapping
from dataclasses import replace

from rules.campaign.books.ledger import Posting, Reason, Stock
from rules.campaign.books.navy import Build, Navy
from rules.campaign.books.state import CampaignState
from rules.campaign.faults import CampaignFault
from rules.campaign.house import CampaignRules
from rules.empires.nations import Nation
from rules.naval.ships import Ships
from rules.refusals import Illegal

HULK_DISCOUNT, MONTHS_FROM_HULK = 5, 3


def build(
    campaign: CampaignState, house: CampaignRules, nation: Nation, ships: Ships, *, from_hulks: bool
) -> CampaignState:
    navy = campaign.navies[nation]
    return campaign.with_navy(laid_down(navy, campaign.month, house, ships, from_hulks=from_hulks))


def laid_down(
    navy: Navy, month: int, house: CampaignRules, ships: Ships, *, from_hulks: bool
) -> Navy:
    if not ships.total:
        raise Illegal(CampaignFault.NONE_GIVEN)
    if from_hulks and ships.frigates:
        raise Illegal(CampaignFault.NOT_FROM_HULKS)
    hulks = ships.total if from_hulks else 0
    price = {
        Stock.MONEY: HULK_DISCOUNT * hulks - ships.cost,
        Stock.MANPOWER: -ships.total,
        Stock.HULKS: -hulks,
    }
    navy = navy.booking(Posting(month, Reason.LAID_DOWN, str(ships), price))
    ready = month + (MONTHS_FROM_HULK if from_hulks else house.months_to_build)
    return replace(navy, builds=(*navy.builds, Build(ships, ready)))


def enter(
    campaign: CampaignState, nation: Nation, amounts: Mapping[Stock, int], why: str
) -> CampaignState:
    """Book income or spending that arises on land."""
    if not any(amounts.values()):
        raise Illegal(CampaignFault.NONE_GIVEN)
    return campaign.with_navy(
        campaign.navies[nation].booking(
            Posting(campaign.month, Reason.OWN_ENTRY, why, dict(amounts))
        )
    )


def give(
    campaign: CampaignState, giver: Nation, taker: Nation, amounts: Mapping[Stock, int]
) -> CampaignState:
    if giver is taker or not any(amounts.values()) or min(amounts.values()) < 0:
        raise Illegal(CampaignFault.NONE_GIVEN)
    given = Posting(
        campaign.month, Reason.GIVEN, taker.value, {stock: -n for stock, n in amounts.items()}
    )
    received = Posting(campaign.month, Reason.RECEIVED, giver.value, dict(amounts))
    campaign = campaign.with_navy(campaign.navies[giver].booking(given))
    return campaign.with_navy(campaign.navies[taker].booking(received))
