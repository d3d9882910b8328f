"""The political phase's last round: peace, alliances and combined movement."""

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations

from rules.campaign.books.state import MAJORS, CampaignState
from rules.campaign.month.declarations import Nations
from rules.campaign.month.faults import MonthFault
from rules.campaign.month.politics import Act, Chancery
from rules.campaign.month.rounds import Habit, MonthQuestion, Round
from rules.empires.nations import Nation
from rules.refusals import Illegal
from rules.table import Interval, Party, Procedure, Sequel, Table
from rules.value import Value

Suit = tuple[Nation, Nation]
"""The power that sues for peace, and the one that it sues."""


class PoliticalOrders(Value, stored_as="campaign.PoliticalOrders"):
    sue: Nations = ()
    ally: Nations = ()
    leave: Nations = ()
    combine: Nations = ()
    remark: str = ""


class GivePoliticalOrders(MonthQuestion[PoliticalOrders], stored_as="campaign.GivePoliticalOrders"):
    open_to_it: PoliticalOrders
    """Every power that each order may name."""

    answer_type = PoliticalOrders
    secret = open_to_invitee = True

    def habit(self) -> Habit:
        return Habit.ORDERS

    def choices(self) -> Sequence[PoliticalOrders]:
        return (PoliticalOrders(),)

    def check(self, answer: PoliticalOrders) -> None:
        may = self.open_to_it
        allies = {*may.leave, *answer.ally} - set(answer.leave)
        rules = (
            (answer.sue, may.sue, MonthFault.NOT_AN_ENEMY),
            (answer.ally, {*may.ally} - {*may.sue} | {*answer.sue}, MonthFault.CANNOT_ALLY),
            (answer.leave, may.leave, MonthFault.NOT_AN_ALLY),
            (answer.combine, allies, MonthFault.NOT_AN_ALLY),
        )
        for named, allowed, fault in rules:
            for nation in (each for each in named if each not in allowed):
                raise Illegal(fault, nation=nation)


class NameTerms(MonthQuestion[Act], stored_as="campaign.NameTerms"):
    suer: Nation

    answer_type = Act
    secret = True

    def choices(self) -> Sequence[Act]:
        return (Act.UNCONDITIONAL_PEACE, Act.CONDITIONAL_PEACE)


class Surrender(MonthQuestion[bool], stored_as="campaign.Surrender"):
    victor: Nation

    answer_type = bool

    def choices(self) -> Sequence[bool]:
        return (False, True)


class OrdersRound(Round, stored_as="campaign.OrdersRound"):
    open_to: dict[Nation, PoliticalOrders]

    @classmethod
    def of(cls, campaign: CampaignState, players: Mapping[Nation, Party]) -> "OrdersRound":
        def open_to(power: Nation) -> PoliticalOrders:
            others = tuple(each for each in players if each is not power)
            enemies = tuple(each for each in campaign.diplomacy.enemies(power) if each in MAJORS)
            allies = tuple(campaign.diplomacy.allies(power))
            return PoliticalOrders(
                enemies, tuple(p for p in others if p not in allies), allies, others
            )

        return cls(campaign.month, dict(players), {power: open_to(power) for power in players})

    async def play(self, table: Table) -> Sequel:
        asked = {
            p: GivePoliticalOrders(party, p, self.open_to[p]) for p, party in self.players.items()
        }
        orders = await table.ask_sealed("orders", asked)
        suits = [(power, enemy) for power, given in orders.items() for enemy in given.sue]
        one_sided = [suit for suit in suits if suit[::-1] not in suits]
        return _Ordered(orders, await self._terms(table, one_sided))

    async def _terms(self, table: Table, suits: Sequence[Suit]) -> dict[Suit, Act]:
        """Return each formal peace that is made. A power with no player grants no conditions."""
        players, keys = self.players, {suit: "/".join(suit) for suit in suits}
        sued = {keys[s, v]: NameTerms(players[v], v, s) for s, v in suits if v in players}
        named = await table.ask_sealed("terms", sued)
        terms = {suit: named.get(keys[suit], Act.UNCONDITIONAL_PEACE) for suit in suits}
        hard = [suit for suit in suits if terms[suit] is Act.UNCONDITIONAL_PEACE]
        accepts = await table.ask_sealed(
            "surrender", {keys[s, v]: Surrender(players[s], s, v) for s, v in hard}
        )
        return {suit: act for suit, act in terms.items() if accepts.get(keys[suit], True)}


class _Ordered(Sequel):
    orders: dict[Nation, PoliticalOrders]
    peaces: dict[Suit, Act]

    def _mutual(self, named: Callable[[PoliticalOrders], Nations]) -> list[tuple[Nation, Nation]]:
        return [
            (one, other)
            for one, other in combinations(self.orders, 2)
            if other in named(self.orders[one]) and one in named(self.orders[other])
        ]

    async def follow(
        self, table: Interval, state: CampaignState
    ) -> tuple[CampaignState, Procedure]:
        chancery = Chancery(state, table.house)
        for pair in self._mutual(lambda orders: orders.sue):
            chancery.make_informal_peace(*pair)
        for power in self.orders:
            terms = {victor: act for (suer, victor), act in self.peaces.items() if suer is power}
            chancery.surrender(power, terms)
        for pair in self._mutual(lambda orders: orders.ally):
            chancery.ally(*pair)
        for power, orders in self.orders.items():
            for ally in orders.leave:
                chancery.break_alliance(power, ally)
        for pair in self._mutual(lambda orders: orders.combine):
            chancery.combine(*pair)
        remarks = {power: orders.remark for power, orders in self.orders.items() if orders.remark}
        return chancery.announce(table, remarks).after_turn(table)
