"""What the month's waits share, the plain wait for Done, and the standing answers."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Any

from rules.campaign.books.position import Phase
from rules.campaign.books.turn_over import TurnOver
from rules.empires.nations import Nation
from rules.table import A, Instructions, Party, Procedure, Question, Table


class Habit(StrEnum):
    """A kind of wait that a player can pass in advance."""

    DECLARATIONS = auto()
    ORDERS = auto()
    REINFORCEMENT = auto()
    SLOT = auto()
    LAND = auto()


class MonthQuestion(Question[A]):
    """A question to a major power. Its first choice is to pass, which is also its default."""

    power: Nation

    instructed_alone = True

    def habit(self) -> Habit | None:
        return None

    def defaults(self) -> Sequence[A]:
        return self.choices()[:1]


class StandingPasses(Instructions, stored_as="campaign.StandingPasses"):
    habits: tuple[Habit, ...] = ()

    def answer(self, question: Question[Any]) -> object | None:
        if isinstance(question, MonthQuestion) and question.habit() in self.habits:
            passing: object = question.defaults()[0]
            return passing
        return None


class Round(Procedure):
    """One of the month's waits. It ends in a sequel, which goes on to the next."""

    month: int
    players: dict[Nation, Party]
    """The powers that it may ask."""

    may_be_called_off = False
    outlasts_concession = True

    def parties(self) -> Sequence[Party]:
        return list(self.players.values())


class Finish(MonthQuestion[bool], stored_as="campaign.Finish"):
    phase: Phase

    answer_type = bool
    locks_work = True

    def choices(self) -> Sequence[bool]:
        return (True,)

    def habit(self) -> Habit | None:
        return {Phase.REINFORCEMENT: Habit.REINFORCEMENT, Phase.LAND: Habit.LAND}.get(self.phase)


class OpenTurn(Round, stored_as="campaign.OpenTurn"):
    """Waits while its powers work in their books or on the table."""

    phase: Phase

    async def play(self, table: Table) -> TurnOver:
        asked = {power: Finish(party, power, self.phase) for power, party in self.players.items()}
        await table.ask_sealed("done", asked)
        return TurnOver()
