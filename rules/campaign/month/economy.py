"""The economic phase: one sealed form a player, and the upkeep of his fleets."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rules.campaign import dockyard
from rules.campaign.books.ledger import Posting, Reason, Stock
from rules.campaign.books.navy import Navy
from rules.campaign.books.state import MAJORS, CampaignState
from rules.campaign.house import CampaignRules
from rules.campaign.month.faults import MonthFault
from rules.campaign.month.rounds import MonthQuestion, Round
from rules.empires.nations import Nation
from rules.naval.ships import Ships
from rules.refusals import Illegal
from rules.table import UMPIRES, Event, Interval, Party, Procedure, Sequel, Table
from rules.value import Value

UPKEEP_IN_PORT = 1


class Budget(Value, stored_as="campaign.Budget"):
    """A player's form. Money and manpower are his income less what his army takes."""

    victory_points: int = 0
    money: int = 0
    manpower: int = 0
    new_ships: Ships = Ships()
    from_hulks: Ships = Ships()
    status: int = 0
    """The adjustment to his political points."""
    forgone: int = 0
    rival: Nation | None = None
    """The enemy from whom Britain takes as many victory points as it has `forgone`."""


class FillBudget(MonthQuestion[Budget], stored_as="campaign.FillBudget"):
    upkeep: int
    rivals: tuple[Nation, ...]

    answer_type = Budget
    secret = True

    def choices(self) -> Sequence[Budget]:
        return (Budget(),)

    def check(self, answer: Budget) -> None:
        is_within_a_third = 0 < answer.forgone <= answer.victory_points // 3
        if (answer.forgone or answer.rival) and not (
            is_within_a_third and answer.rival in self.rivals
        ):
            raise Illegal(MonthFault.CANNOT_FORGO)


class BudgetBooked(Event, stored_as="campaign.BudgetBooked"):
    """For the player and the umpire."""

    power: Nation
    postings: tuple[Posting, ...]
    shortfall: int
    """The upkeep that could not be paid."""
    was_cut: bool
    """Whether the treasury had fallen since the form was sent, so that nothing was built."""


class QuarterScored(Event, stored_as="campaign.QuarterScored"):
    gains: dict[Nation, int]
    totals: dict[Nation, int]
    status: dict[Nation, int]
    winners: tuple[Nation, ...]


def upkeep(campaign: CampaignState, house: CampaignRules, power: Nation) -> int:
    """Return what a power's markers cost, with those of its minors."""
    return sum(
        UPKEEP_IN_PORT if campaign.is_port(fleet.place) else house.upkeep_at_sea
        for fleet in campaign.fleets()
        if campaign.power(fleet.marker.nation) is power
    )


def booked(
    navy: Navy, budget: Budget, due: int, month: int, house: CampaignRules
) -> tuple[Navy, int]:
    """Return the books after a form, and the upkeep left unpaid. Refuse what they cannot afford."""

    def enter(navy: Navy, reason: Reason, stocks: dict[Stock, int]) -> Navy:
        return navy.booking(Posting(month, reason, stocks=stocks)) if any(stocks.values()) else navy

    navy = enter(navy, Reason.INCOME, {Stock.MONEY: budget.money, Stock.MANPOWER: budget.manpower})
    paid = min(due, navy.stock(Stock.MONEY))
    navy = enter(navy, Reason.UPKEEP, {Stock.MONEY: -paid})
    for ships, from_hulks in ((budget.new_ships, False), (budget.from_hulks, True)):
        if ships.total:
            navy = dockyard.laid_down(navy, month, house, ships, from_hulks=from_hulks)
    return enter(navy, Reason.STATUS, {Stock.POINTS: budget.status}), due - paid


class Economy(Round, stored_as="campaign.Economy"):
    upkeep: dict[Nation, int]
    britains_enemies: tuple[Nation, ...]

    @classmethod
    def of(
        cls, campaign: CampaignState, house: CampaignRules, players: Mapping[Nation, Party]
    ) -> "Economy":
        due = {power: upkeep(campaign, house, power) for power in players}
        enemies = (each for each in campaign.diplomacy.enemies(Nation.BRITAIN) if each in MAJORS)
        return cls(campaign.month, dict(players), due, tuple(enemies))

    async def play(self, table: Table) -> Sequel:
        rivals = {Nation.BRITAIN: self.britains_enemies}
        asked = {
            power: FillBudget(party, power, self.upkeep[power], rivals.get(power, ()))
            for power, party in self.players.items()
        }
        return _Budgeted(await table.ask_sealed("budgets", asked), self.upkeep)


class _Budgeted(Sequel):
    budgets: dict[Nation, Budget]
    upkeep: dict[Nation, int]

    async def follow(
        self, table: Interval, state: CampaignState
    ) -> tuple[CampaignState, Procedure]:
        state = self._scored(table, state)
        for power in self.budgets:
            navy, report = self._book(state, table.house, power)
            state = state.with_navy(navy)
            if report.postings or report.shortfall or report.was_cut:
                table.tell(report, state.party(power) or UMPIRES, UMPIRES)
        return state.after_turn(table)

    def _book(
        self, state: CampaignState, house: CampaignRules, power: Nation
    ) -> tuple[Navy, BudgetBooked]:
        old, budget, was_cut = state.navies[power], self.budgets[power], False
        try:
            navy, shortfall = booked(old, budget, self.upkeep[power], state.month, house)
        except Illegal:
            money = max(budget.money, -old.stock(Stock.MONEY))
            manpower = max(budget.manpower, -old.stock(Stock.MANPOWER))
            cut, was_cut = Budget(money=money, manpower=manpower, status=budget.status), True
            navy, shortfall = booked(old, cut, self.upkeep[power], state.month, house)
        return navy, BudgetBooked(power, tuple(navy.postings(old.lines_booked)), shortfall, was_cut)

    def _changes(self) -> Iterator[tuple[Nation, int]]:
        for power, budget in self.budgets.items():
            yield power, budget.victory_points - budget.forgone
            if budget.rival:
                yield budget.rival, -budget.forgone

    def _scored(self, table: Interval, state: CampaignState) -> CampaignState:
        gains: dict[Nation, int] = {}
        for power, change in self._changes():
            gains[power] = gains.get(power, 0) + change
        totals = {power: n + gains.get(power, 0) for power, n in state.score().victory.items()}
        winners = (power for power, goal in state.diplomacy.goals.items() if totals[power] >= goal)
        status = {power: budget.status for power, budget in self.budgets.items()}
        table.tell(QuarterScored(gains, totals, status, tuple(winners)))
        return replace(state, diplomacy=replace(state.diplomacy, victory_points=totals))
