"""The order of turns at sea and on land, in which one power chooses its slot."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from rules.campaign.books.diplomacy import Diplomacy
from rules.campaign.books.position import Phase
from rules.campaign.books.state import MAJORS, CampaignState
from rules.campaign.month.declarations import Nations
from rules.campaign.month.rounds import Habit, MonthQuestion, Round
from rules.empires.nations import Nation
from rules.table import Interval, Procedure, Sequel, Table

Turns = tuple[Nations, ...]

CHOOSER = {Phase.NAVAL: Nation.BRITAIN, Phase.LAND: Nation.FRANCE}
_EAST = (Nation.RUSSIA, Nation.TURKEY, Nation.AUSTRIA, Nation.PRUSSIA)
_OTHERS = {
    Phase.NAVAL: (*_EAST, Nation.FRANCE, Nation.SPAIN),
    Phase.LAND: (*_EAST, Nation.BRITAIN, Nation.SPAIN),
}
REINFORCEMENT_ORDER = (
    Nation.SPAIN,
    Nation.FRANCE,  # Its ships.
    Nation.BRITAIN,  # Its army.
    Nation.PRUSSIA,
    Nation.AUSTRIA,
    Nation.TURKEY,
    Nation.RUSSIA,
    Nation.BRITAIN,  # Its ships.
    Nation.FRANCE,  # Its army.
)


def possible_orders(phase: Phase, diplomacy: Diplomacy, moving: Collection[Nation]) -> list[Turns]:
    """Return each different order that the chooser's slot can give, his earliest first."""
    others = _OTHERS[phase]
    slots = ((*others[:n], CHOOSER[phase], *others[n:]) for n in range(len(others) + 1))
    return list(dict.fromkeys(_grouped(order, diplomacy, moving) for order in slots))


def _grouped(order: Nations, diplomacy: Diplomacy, moving: Collection[Nation]) -> Turns:
    """Put combined allies in the latest of their slots, and leave out those that do not move."""
    latest_first = dict.fromkeys(diplomacy.group(power) for power in reversed(order))
    turns = (tuple(p for p in MAJORS if p in group and p in moving) for group in latest_first)
    return tuple(filter(None, turns))[::-1]


class ChooseSlot(MonthQuestion[Turns], stored_as="campaign.ChooseSlot"):
    orders: tuple[Turns, ...]

    answer_type = Turns

    def habit(self) -> Habit:
        return Habit.SLOT

    def choices(self) -> Sequence[Turns]:
        return self.orders


class SlotChoice(Round, stored_as="campaign.SlotChoice"):
    phase: Phase
    orders: tuple[Turns, ...]

    async def play(self, table: Table) -> Sequel:
        [(power, party)] = self.players.items()
        return _Chosen(await table.ask("slot", ChooseSlot(party, power, self.orders)))


class _Chosen(Sequel):
    turns: Turns

    async def follow(
        self, table: Interval, state: CampaignState
    ) -> tuple[CampaignState, Procedure]:
        assert state.position
        return replace(state, position=replace(state.position, turns=self.turns)).carry_on(table)
