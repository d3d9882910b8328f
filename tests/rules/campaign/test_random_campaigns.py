import asyncio
import random
from collections import Counter
from contextlib import suppress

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
from rules.empires.nations import Nation
from rules.naval import Ships
from rules.naval.engagement import BattleFought
from rules.refusals import Illegal
from rules.scripted import ScriptedTable
from rules.sides import BySide, Side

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
            self.state = calendar.next_month(self.state, HOUSE, ())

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


def test_the_books_of_random_campaigns_balance():
    REACHED.clear()
    run_state_machine_as_test(
        Campaigns,
        settings=settings(max_examples=30, stateful_step_count=30, derandomize=True, deadline=None),
    )
    for reason in (Reason.BATTLE, Reason.LAID_DOWN):
        assert REACHED[reason, "hulks"] >= 5
    assert min(REACHED[reason, ""] for reason in (Reason.DROWNED, Reason.LAUNCHED)) >= 5
