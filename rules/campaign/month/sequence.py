"""Which wait comes next. `Position` says where the month stands, and each wait moves it on."""

from dataclasses import replace

from rules.campaign.admiralty import Admiralty
from rules.campaign.books.diplomacy import Stance
from rules.campaign.books.position import Phase, PoliticalRound, Position
from rules.campaign.books.state import MAJORS, CampaignState
from rules.campaign.month.declarations import Calls, Declarations
from rules.campaign.month.economy import Economy
from rules.campaign.month.new_month import next_month
from rules.campaign.month.political_orders import OrdersRound
from rules.campaign.month.rounds import OpenTurn, Round
from rules.campaign.month.turn_order import (
    CHOOSER,
    REINFORCEMENT_ORDER,
    SlotChoice,
    possible_orders,
)
from rules.campaign.news import ruling_news
from rules.campaign.sea.turn import naval_turn
from rules.empires.nations import Nation
from rules.table import Event, Interval, Party, Procedure, Sequel, Table
from rules.view import Context, Viewer

Next = tuple[CampaignState, Procedure]

_FOLLOWING = {
    Phase.SET_UP: Phase.POLITICAL,
    Phase.POLITICAL: Phase.REINFORCEMENT,
    Phase.REINFORCEMENT: Phase.NAVAL,
    Phase.NAVAL: Phase.LAND,
    Phase.LAND: Phase.ECONOMIC,
}
_FOLLOWING_ROUND = {
    PoliticalRound.DECLARATIONS: PoliticalRound.CALLS,
    PoliticalRound.CALLS: PoliticalRound.ORDERS,
}


class MonthBegun(Event, stored_as="campaign.MonthBegun"):
    month: int


class Resumption(Round, stored_as="campaign.Resumption"):
    """Takes the sequence up where it stands. If nobody plays, it waits for the empty seats."""

    async def play(self, table: Table) -> Sequel:
        await OpenTurn(self.month, self.players, Phase.SET_UP).play(table)
        return _CarryOn()


class _CarryOn(Sequel):
    async def follow(self, table: Interval, state: CampaignState) -> Next:
        return carry_on(table, state)


def turned_on(campaign: CampaignState, context: Context) -> CampaignState:
    """Begin with the political phase, or with set-up if there is no fleet or no player yet."""
    is_set_up = any(campaign.fleets()) and _players(campaign, context)
    return replace(campaign, position=Position(Phase.POLITICAL if is_set_up else Phase.SET_UP))


def turned_off(campaign: CampaignState) -> CampaignState:
    return replace(_uncombined(campaign), position=None)


def after_turn(table: Interval, campaign: CampaignState) -> Next:
    """Move past the wait that has just ended, and return the next."""
    position = campaign.position
    assert position
    is_quarter_day = campaign.month % 3 == 2
    if position.phase is Phase.POLITICAL and position.round in _FOLLOWING_ROUND:
        position = replace(position, round=_FOLLOWING_ROUND[position.round])
    elif position.turns[1:]:
        position = replace(position, turns=position.turns[1:])
    elif position.phase is (Phase.ECONOMIC if is_quarter_day else Phase.LAND):
        campaign, position = _new_month(table, campaign), Position(Phase.POLITICAL)
    else:
        position = Position(_FOLLOWING[position.phase])
    return carry_on(table, replace(campaign, position=position))


def carry_on(table: Interval, campaign: CampaignState) -> Next:
    """Return the wait at which the month stands. One that has nobody to ask ends by itself."""
    position, house, context = campaign.position, table.house, table.context
    assert position
    month, phase, players = campaign.month, position.phase, _players(campaign, context)
    if not players:  # Or the months would run on for ever.
        seats = _players(campaign, replace(context, unplayed=context.conceded))
        is_set_up = phase is Phase.SET_UP
        return campaign, OpenTurn(month, seats, phase) if is_set_up else Resumption(month, seats)
    if phase is Phase.SET_UP:
        return campaign, OpenTurn(month, players, phase)
    if phase is Phase.POLITICAL:
        if position.round is PoliticalRound.DECLARATIONS:
            return campaign, Declarations.of(campaign, players)
        if position.round is PoliticalRound.CALLS:
            return campaign, Calls.of(campaign, players if house.calls_to_allies else {})
        return campaign, OrdersRound.of(campaign, players)
    if phase is Phase.ECONOMIC:
        return campaign, Economy.of(campaign, house, players)
    return _turn(table, campaign, position, players)


def _turn(
    table: Interval, campaign: CampaignState, position: Position, players: dict[Nation, Party]
) -> Next:
    """Return a turn of reinforcement, at sea or on land, once the order of turns is settled."""
    month, phase = campaign.month, position.phase
    in_order = phase is not Phase.REINFORCEMENT or table.house.reinforce_in_order
    if phase is Phase.NAVAL or not (in_order or position.turns):
        players = {power: party for power, party in players.items() if campaign.is_afloat(power)}
    if not position.turns:
        if not (in_order and players):
            return campaign, OpenTurn(month, players, phase)
        if phase is Phase.REINFORCEMENT:
            turns = tuple((power,) for power in REINFORCEMENT_ORDER)
            return carry_on(table, replace(campaign, position=Position(phase, turns)))
        orders, chooser = possible_orders(phase, campaign.diplomacy, players), CHOOSER[phase]
        if orders[1:] and chooser in players:
            return campaign, SlotChoice(month, {chooser: players[chooser]}, phase, tuple(orders))
        return carry_on(table, replace(campaign, position=Position(phase, orders[0])))
    acting = {power: players[power] for power in position.acting if power in players}
    if phase is Phase.NAVAL and acting:
        return campaign, naval_turn(campaign, position.acting, table.context)
    return campaign, OpenTurn(month, acting, phase)


def _players(campaign: CampaignState, context: Context) -> dict[Nation, Party]:
    """Return the majors that run themselves and have a player."""
    return {
        major: campaign.parties[major]
        for major in MAJORS
        if campaign.power(major) is major and campaign.parties[major] not in context.unplayed
    }


def _uncombined(campaign: CampaignState) -> CampaignState:
    diplomacy = campaign.diplomacy
    for pair in diplomacy.pairs(Stance.COMBINED):
        diplomacy = diplomacy.with_stance(*pair, Stance.ALLIED)
    return replace(campaign, diplomacy=diplomacy)


def _new_month(table: Interval, campaign: CampaignState) -> CampaignState:
    scores = (*campaign.diplomacy.past_scores, campaign.score())
    scored = replace(campaign, diplomacy=replace(campaign.diplomacy, past_scores=scores))
    admiralty = Admiralty.of(_uncombined(scored), table.context)
    after = next_month(admiralty.campaign, admiralty.house, admiralty.locked)
    table.tell(MonthBegun(after.month))
    nobody = Viewer(frozenset())
    for event, audience in ruling_news(campaign, replace(admiralty, campaign=after), nobody):
        table.tell(event, audience)
    return after
