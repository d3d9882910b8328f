"""The Mother Russia roll, which the Russian makes and spends before the deal."""

from collections.abc import Sequence
from functools import reduce
from itertools import count

from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.reinforcement import Levy, Reinforcement
from rules.ccn.board.scenario import MotherRussia
from rules.ccn.combat.faces import BattleDice, Faces, roll_faces
from rules.table import Event, Party, Question, Table
from rules.value import Value


class LevyRolled(Event, stored_as="ccn.LevyRolled"):
    by: Party
    faces: Faces


class Reinforced(Event, stored_as="ccn.Reinforced"):
    added: Reinforcement


class Spending(Value, stored_as="ccn.Spending"):
    """What to buy next. With nothing, the results left are wasted."""

    bought: tuple[Reinforcement, ...] = ()


class Reinforce(Question[Spending], stored_as="ccn.Reinforce"):
    levy: Levy

    answer_type = Spending

    def choices(self) -> Sequence[Spending]:
        """Nothing, or one reinforcement. An answer may also buy several."""
        return (Spending(), *(Spending((each,)) for each in self.levy.offers()))

    def defaults(self) -> Sequence[Spending]:
        """All the results at once, so that an absent player costs only one deadline."""
        return (Spending(self.levy.suggestion()),)

    def check(self, answer: Spending) -> None:
        reduce(Levy.taking, answer.bought, self.levy)


async def roll_and_spend(
    table: Table, player: Party, rule: MotherRussia, field: Battlefield, *, dice: int
) -> Battlefield:
    """Return the set-up with its reinforcements."""
    faces = await roll_faces(table, "levy", BattleDice(dice), player)
    table.tell(LevyRolled(player, faces))
    levy = Levy(rule, field, faces)
    for step in count(1):
        if not levy.offers():
            break
        spending = await table.ask(f"levy/{step}", Reinforce(player, levy))
        if not spending.bought:
            break
        for each in spending.bought:
            levy = levy.taking(each)
            table.tell(Reinforced(each))
    return levy.field
