"""What each political act does to the diplomacy, and what it costs."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum, auto

from rules.campaign.books.diplomacy import Stance
from rules.campaign.books.ledger import Posting, Reason, Stock
from rules.campaign.books.state import MAJORS, CampaignState
from rules.campaign.house import CampaignRules
from rules.empires.nations import Nation
from rules.table import Event, Interval
from rules.value import Value

WAR_ON_A_MAJOR, BREAKING_AN_ALLIANCE = 3, 2
"""In political points."""
MONTHS_OF_PEACE = 19


class Act(StrEnum):
    WAR = auto()
    BREACH = auto()
    ALLIANCE = auto()
    COMBINATION = auto()
    INFORMAL_PEACE = auto()
    CONDITIONAL_PEACE = auto()
    UNCONDITIONAL_PEACE = auto()


class Deed(Value, stored_as="campaign.Deed"):
    act: Act
    by: Nation
    """In a formal peace, the loser."""
    other: Nation


class PoliticsSettled(Event, stored_as="campaign.PoliticsSettled"):
    deeds: tuple[Deed, ...]
    points: dict[Nation, int]
    """The changes in political points."""
    remarks: dict[Nation, str]
    """The orders given as free text."""


def may_declare(campaign: CampaignState, power: Nation, target: Nation) -> bool:
    """Whether war can be declared. A nation that another controls has that power's wars."""
    relation = campaign.diplomacy.relation(power, target)
    return (
        target is not power
        and campaign.power(target) is target
        and relation.stance is not Stance.WAR
        and relation.peace_until <= campaign.month
    )


class Chancery:
    """Gathers the acts of one round. An act that is no longer possible is passed over."""

    def __init__(self, campaign: CampaignState, house: CampaignRules) -> None:
        self._before, self._house = campaign, house
        self._diplomacy = campaign.diplomacy
        self._deeds: list[Deed] = []
        self._points = Counter[Nation]()

    def declare_war(self, by: Nation, on: Nation) -> None:
        """Two that declare on each other in one round both pay."""
        deed = Deed(Act.WAR, by, on)
        if deed in self._deeds or not may_declare(self._before, by, on):
            return
        self.break_alliance(by, on)
        self._points[by] -= WAR_ON_A_MAJOR if on in MAJORS else self._house.war_on_a_minor
        self._record(deed, Stance.WAR)

    def break_alliance(self, by: Nation, ally: Nation) -> None:
        deed = Deed(Act.BREACH, by, ally)
        if deed not in self._deeds and self._before.diplomacy.allied(by, ally):
            self._points[by] -= BREAKING_AN_ALLIANCE
            self._record(deed, Stance.WAR if self._diplomacy.at_war(by, ally) else Stance.NEUTRAL)

    def ally(self, one: Nation, other: Nation) -> None:
        if self._diplomacy.relation(one, other).stance is Stance.NEUTRAL:
            self._points.update(dict.fromkeys((one, other), self._house.new_alliance))
            self._record(Deed(Act.ALLIANCE, one, other), Stance.ALLIED)

    def combine(self, one: Nation, other: Nation) -> None:
        if self._diplomacy.allied(one, other):
            self._record(Deed(Act.COMBINATION, one, other), Stance.COMBINED)

    def make_informal_peace(self, one: Nation, other: Nation) -> None:
        if self._diplomacy.at_war(one, other):
            self._points.subtract(dict.fromkeys((one, other), self._house.informal_peace))
            self._record(Deed(Act.INFORMAL_PEACE, one, other), Stance.NEUTRAL)

    def surrender(self, loser: Nation, terms: Mapping[Nation, Act]) -> None:
        """Make a formal peace with each victor. The loser pays once, for the hardest of them."""
        house, losses = self._house, [0]
        for victor, act in terms.items():
            if not self._diplomacy.at_war(loser, victor):
                continue
            is_hard = act is Act.UNCONDITIONAL_PEACE
            losses.append(house.unconditional_loss if is_hard else house.conditional_loss)
            self._points[victor] += house.unconditional_gain if is_hard else house.conditional_gain
            self._record(Deed(act, loser, victor), Stance.NEUTRAL)
            until = self._before.month + MONTHS_OF_PEACE
            truce = replace(self._diplomacy.relation(loser, victor), peace_until=until)
            self._diplomacy = self._diplomacy.with_relations([truce])
        self._points[loser] -= max(losses)

    def announce(self, table: Interval, remarks: Mapping[Nation, str] = {}) -> CampaignState:
        """Tell the channel of the acts, and return the campaign with them booked."""
        points = {power: self._points[power] for power in MAJORS if self._points[power]}
        if self._deeds or remarks:
            table.tell(PoliticsSettled(tuple(self._deeds), points, dict(remarks)))
        campaign = replace(self._before, diplomacy=self._diplomacy)
        for power, change in points.items():
            posting = Posting(campaign.month, Reason.POLITICS, stocks={Stock.POINTS: change})
            campaign = campaign.with_navy(campaign.navies[power].booking(posting))
        return campaign

    def _record(self, deed: Deed, stance: Stance) -> None:
        self._deeds.append(deed)
        self._diplomacy = self._diplomacy.with_stance(deed.by, deed.other, stance)
