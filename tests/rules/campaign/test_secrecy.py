"""Changing another power's secrets leaves my view of a campaign equal, and the channel's."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import settings
from hypothesis.stateful import invariant, run_state_machine_as_test

from rules.campaign.books.ledger import LINES_A_PAGE, Posting, Reason, Stock
from rules.campaign.books.navy import Build, Corps, Troop
from rules.naval import Ships
from rules.table import EVERYONE, UMPIRES
from rules.view import Context, Viewer
from tests.rules.campaign.test_random_campaigns import HOUSE, NATIONS, Campaigns

VIEWERS = [
    Viewer(frozenset({EVERYONE, party}))
    for party in (EVERYONE, UMPIRES, "britain", "france", "spain")
]
CHANGED = Counter()


def in_each_fleet(navy, change):
    return replace(navy, fleets=tuple(change(fleet) for fleet in navy.fleets))


def ships(navy):
    """Later fleets gain more, so that the order of cost, which places the admirals, changes."""
    return in_each_fleet(
        navy, lambda f: replace(f, ships=f.ships + Ships(9 * f.marker.number, transports=1))
    )


def corps(navy):
    new = Corps("Secret", {Troop.CAVALRY: 40})
    return in_each_fleet(navy, lambda fleet: replace(fleet, corps=None if fleet.corps else new))


def reserve(navy):
    return replace(navy, reserve=Ships() if navy.reserve.total else Ships(1))


def treasury(navy):
    return replace(navy, stocks={stock: navy.stock(stock) + 1 for stock in Stock})


def builds(navy):
    return replace(navy, builds=() if navy.builds else (Build(Ships(3), 0),))


def ledger(navy):
    for _ in range(LINES_A_PAGE + 1):  # So that both the closed pages and the open one change.
        navy = navy.booking(Posting(0, Reason.OWN_ENTRY, "Secret"))
    return navy


def removal(navy):
    return replace(navy, owes_removal=not navy.owes_removal)


SECRETS = (ships, corps, reserve, treasury, builds, ledger, removal)


class WatchedCampaigns(Campaigns):
    @invariant()
    def a_secret_shows_only_to_its_owner_and_a_neutral_umpire(self):
        state = self.state
        first_fleets = frozenset(f.marker.key for f in state.fleets() if f.marker.number == 1)
        context = Context(HOUSE, locked=first_fleets if state.month % 2 else frozenset())
        seen = {viewer: state.view(viewer, context) for viewer in VIEWERS}
        for nation in NATIONS:
            for secret in SECRETS:
                other = state.with_navy(secret(state.navies[nation]))
                if other == state:  # The nation has no fleet to change.
                    continue
                CHANGED[secret] += 1
                for viewer in VIEWERS:
                    may_know = bool(viewer.parties & {UMPIRES, state.party(nation)})
                    differs = other.view(viewer, context) != seen[viewer]
                    assert differs == may_know, (secret.__name__, nation, viewer)


@pytest.mark.slow
def test_no_view_of_a_random_campaign_depends_on_another_powers_secrets():
    CHANGED.clear()
    run_state_machine_as_test(
        WatchedCampaigns,
        settings=settings(max_examples=6, stateful_step_count=15, derandomize=True, deadline=None),
    )
    assert min(CHANGED[secret] for secret in SECRETS) >= 100
