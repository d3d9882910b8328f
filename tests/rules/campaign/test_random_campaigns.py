import asyncio
import random
from collections import Counter
from contextlib import suppress
from functools import partial

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from bot.engine.formats.codec import decode, encode
from rules.campaign import calendar, corrections, dockyard
from rules.campaign.admiralty import Admiralty
from rules.campaign.battle.fleet_action import FleetAction
from rules.campaign.books import stacks
from rules.campaign.books.ledger import Reason, Stock
from rules.campaign.books.navy import Corps, Marker, Troop
from rules.campaign.books.state import MAJORS, month_of
from rules.campaign.campaign import Campaign
from rules.campaign.house import CampaignRules
from rules.campaign.month.declarations import DeclareWar
from rules.campaign.month.economy import Budget, FillBudget
from rules.campaign.month.new_month import next_month
from rules.campaign.month.political_orders import GivePoliticalOrders, PoliticalOrders
from rules.campaign.month.politics import PoliticsSettled
from rules.campaign.sea.moves import Move
from rules.campaign.sea.orders import GiveOrders, Orders
from rules.campaign.sea.turn import Sailed
from rules.empires.nations import Nation
from rules.naval import Ships
from rules.naval.engagement import BattleFought
from rules.refusals import Illegal
from rules.scripted import ScriptedTable
from rules.sides import BySide, Side
from tests.rules.campaign.months import Months

NATIONS = (Nation.BRITAIN, Nation.FRANCE, Nation.SPAIN, Nation.HOLLAND)
nations, few = st.sampled_from(NATIONS), st.integers(0, 3)
ships = st.builds(Ships, few, st.integers(0, 1), st.integers(0, 1), st.integers(0, 1))
markers = st.builds(Marker, nations, st.integers(1, 2))
HOUSE = CampaignRules()
REACHED = Counter()


class Campaigns(RuleBasedStateMachine):
    """Keeps its own count of ships, hulks and money, from the reports and the price list."""

    @initialize()
    def start(self):
        self.state = calendar.start(
            month_of(1805, 1), {major: major.value for major in MAJORS}, HOUSE
        )
        self.state = corrections.set_controller(self.admiralty, Nation.HOLLAND, Nation.FRANCE)
        for nation in NATIONS:
            self.state = dockyard.enter(
                self.state, nation, {Stock.MONEY: 100, Stock.MANPOWER: 20}, ""
            )
            self.state = self.admiralty.form(nation, Ships(7, 1, 3), "Cadiz")
        self.load(Marker(Nation.SPAIN, 1), infantry=7, cavalry=2)
        self.ships, self.money, self.hulks = self.afloat_or_building(), 400, 0
        # So that launches and drownings are reached whatever the seed.
        self.build(Nation.BRITAIN, Ships(1), from_hulks=False)
        self.load(Marker(Nation.BRITAIN, 1), infantry=8, cavalry=0)

    @property
    def admiralty(self):
        return Admiralty(self.state, HOUSE)

    def afloat_or_building(self):
        navies = self.state.navies.values()
        return sum(
            (
                each
                for navy in navies
                for each in (navy.ships, *(build.ships for build in navy.builds))
            ),
            Ships(),
        )

    def attempt(self, change, *arguments):
        with suppress(Illegal):
            self.state = change(*arguments)

    @rule(nation=nations, ships=ships, source=few, berth=few)
    def shift(self, nation, ships, source, berth):
        self.attempt(self.admiralty.transfer, nation, ships, source, berth)
        self.attempt(self.admiralty.form, nation, ships, "Cadiz", source)

    @rule(marker=markers, place=st.sampled_from(["Cadiz", "CÁDIZ", "Brest"]))
    def move(self, marker, place):
        self.attempt(self.admiralty.move, [marker], place)

    @rule(marker=markers, infantry=st.integers(0, 9), cavalry=few)
    def load(self, marker, infantry, cavalry):
        self.attempt(
            self.admiralty.load,
            marker,
            Corps("I", {Troop.INFANTRY: infantry, Troop.CAVALRY: cavalry}),
        )

    @rule(marker=markers)
    def place(self, marker):
        for name in self.admiralty.flags.available(marker.nation):
            self.attempt(self.admiralty.place, marker, name)

    @rule(giver=nations, taker=nations, money=few, hulks=few)
    def give(self, giver, taker, money, hulks):
        self.attempt(
            dockyard.give, self.state, giver, taker, {Stock.MONEY: money, Stock.HULKS: hulks}
        )

    @rule(nation=nations, ships=ships, from_hulks=st.booleans())
    def build(self, nation, ships, from_hulks):
        with suppress(Illegal):
            self.state = dockyard.build(self.state, HOUSE, nation, ships, from_hulks=from_hulks)
            self.ships += ships
            self.hulks -= ships.total * from_hulks
            self.money -= (
                10 * ships.line
                + 15 * ships.heavy
                + 7 * (ships.frigates + ships.transports)
                - 5 * ships.total * from_hulks
            )

    @precondition(lambda self: self.hulks)
    @rule(ship=st.sampled_from([Ships(1), Ships(heavy=1), Ships(transports=1)]))
    def build_from_a_hulk(self, ship):
        for nation in NATIONS:
            self.build(nation, ship, from_hulks=True)

    @rule(months=st.sampled_from([12, 1, 3]))
    def advance(self, months):
        for _ in range(months):
            self.state = next_month(self.state, HOUSE, ())

    @rule(seed=st.integers(0, 999))
    def fight(self, seed):
        chance, present = random.Random(seed), [fleet.marker for fleet in self.state.fleets()]
        sides = [
            [m for m in present if (m.nation is Nation.BRITAIN) == british]
            for british in (True, False)
        ]
        picked = BySide(*(chance.sample(side, min(len(side), 2)) for side in sides))
        with suppress(Illegal):
            action = FleetAction.between(self.admiralty, picked, None)
            table = ScriptedTable(
                lambda faces: chance.randint(1, faces), lambda q: chance.choice(q.choices())
            )
            self.state = asyncio.run(action.play(table)).apply(self.state)
            [outcome] = [event.outcome for event in table.events if isinstance(event, BattleFought)]
            for side in Side:
                self.ships -= outcome.fates[side].sunk
                self.hulks += outcome.fates[side].sunk.hulks
        if self.hulks and seed % 2 == 0:  # Left to chance alone, a run may never build from one.
            self.build_from_a_hulk(Ships(1))

    @invariant()
    def the_books_balance(self):
        navies = self.state.navies.values()
        for navy in navies:
            assert sum((posting.ships for posting in navy.postings()), Ships()) == navy.ships
            assert all(
                each.includes(Ships())
                for each in (navy.reserve, *(fleet.ships for fleet in navy.fleets))
            )
            for stock in Stock:
                assert sum(
                    posting.stocks.get(stock, 0) for posting in navy.postings()
                ) == navy.stock(stock)
        assert self.afloat_or_building() == self.ships
        assert sum(navy.stock(Stock.MONEY) for navy in navies) == self.money
        assert sum(navy.stock(Stock.HULKS) for navy in navies) == self.hulks

    @invariant()
    def no_stack_is_overloaded(self):
        assert not any(
            stacks.excess(stack, HOUSE)
            for power in MAJORS
            for stack in stacks.stacks(self.state, power, ())
        )

    def teardown(self):
        if hasattr(self, "state"):
            assert decode(encode(self.state, Campaign), Campaign) == self.state
            REACHED.update(
                (posting.reason, "hulks" if Stock.HULKS in posting.stocks else "")
                for navy in self.state.navies.values()
                for posting in navy.postings()
            )


@pytest.mark.slow
def test_the_books_of_random_campaigns_balance():
    REACHED.clear()
    run_state_machine_as_test(
        Campaigns,
        settings=settings(max_examples=30, stateful_step_count=30, derandomize=True, deadline=None),
    )
    for reason in (Reason.BATTLE, Reason.LAID_DOWN):
        assert REACHED[reason, "hulks"] >= 5
    assert min(REACHED[reason, ""] for reason in (Reason.DROWNED, Reason.LAUNCHED)) >= 5


class SequencedCampaigns(Campaigns):
    """Also plays whole months by the sequence, with wars, naval turns and economic forms."""

    @rule(seed=st.integers(0, 999))
    def play_a_month(self, seed):
        months, month = Months(self.state, seed=seed).begin(), self.state.month
        while months.state.month == month:
            money = {n: navy.stock(Stock.MONEY) for n, navy in months.state.navies.items()}
            months.step(partial(self.answer, months, money))
        self.state = months.state
        for event in months.events:
            REACHED[type(event)] += 1
            for side in Side if isinstance(event, BattleFought) else ():
                self.ships -= event.outcome.fates[side].sunk
                self.hulks += event.outcome.fates[side].sunk.hulks

    def answer(self, months, money, question):
        chance = months.chance
        if isinstance(question, DeclareWar):
            return tuple(each for each in question.targets if chance.random() < 0.3)
        if isinstance(question, GivePoliticalOrders):
            may = question.open_to_it
            sued = tuple(each for each in may.sue if chance.random() < 0.1)
            return PoliticalOrders(sued, tuple(each for each in may.ally if each not in may.sue))
        if isinstance(question, FillBudget):
            return self.budget(months, question.power, money[question.power])
        if isinstance(question, GiveOrders) and chance.random() < 0.4:
            fleet = chance.choice([p for p in question.board.pieces if p.power is question.power])
            place = question.board.gazetteer.read(chance.choice(["Biscay", "off Cadiz"]))
            with suppress(Illegal):
                question.check(orders := Orders((Move((fleet.marker,), (place,)),)))
                return orders
        return chance.choice(question.choices())

    def budget(self, months, power, held):
        state, income = months.state, months.chance.randint(0, 20)
        places = [f.place for f in state.fleets() if state.power(f.marker.nation) is power]
        upkeep = sum(1 if place in ("Cadiz", "CÁDIZ", "Brest") else 5 for place in places)
        paid = min(upkeep, held + income)
        built = Ships(int(held + income - paid >= 10))
        self.money += income - paid - 10 * built.total
        self.ships += built
        return Budget(money=income, manpower=1, new_ships=built)


@pytest.mark.slow
def test_the_books_balance_with_the_sequence_on():
    REACHED.clear()
    run_state_machine_as_test(
        SequencedCampaigns,
        settings=settings(max_examples=15, stateful_step_count=30, derandomize=True, deadline=None),
    )
    reached = (BattleFought, Sailed, PoliticsSettled, (Reason.UPKEEP, ""))
    assert min(REACHED[each] for each in reached) >= 3, REACHED
