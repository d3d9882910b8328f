"""Rolling for a morale test. The table judges the result."""

from collections.abc import Sequence
from dataclasses import replace

from rules.command import Applied
from rules.dice.notation import parse
from rules.dice.requests import NamedRoll, Rolled, Throw, results_of
from rules.orders.battle import Battle
from rules.orders.commands import Umpiring
from rules.orders.faults import OrdersFault
from rules.orders.model.army import Army
from rules.orders.model.post import MoraleTest
from rules.refusals import Illegal
from rules.table import UMPIRES, Change, Party, Procedure, Table
from rules.view import Context, Viewer


def morale_tests(army: Army, turn: int) -> dict[int, MoraleTest]:
    """This turn's tests by unit, whether rolled or not."""
    tests = {unit: army.post(unit).morale_test for unit in army.units()}
    return {unit: test for unit, test in tests.items() if test and test.turn == turn}


class RollMorale(Umpiring, stored_as="orders.RollMorale"):
    """Roll for a test that is due. A unit that the enemy cannot see gets the hidden dice."""

    unit: int
    reason: str
    """The roll's label in the dice record."""

    def apply(self, state: Battle, by: Viewer, context: Context) -> Applied:
        applied, army = super().apply(state, by, context), state.army(self.side)
        hidden = state.house.blind or army.post(self.unit).hidden
        named = NamedRoll(state.house.morale_dice, self.reason)
        roll = MoraleRoll(self.side, self.unit, state.turn, named, army.holder(self.unit), hidden)
        return replace(applied, begins=roll)

    def change(self, battle: Battle, army: Army, by: Viewer) -> tuple[Army, None]:
        if morale_tests(army, battle.turn).get(self.unit) != MoraleTest(battle.turn):
            raise Illegal(OrdersFault.NO_TEST_DUE)
        return army, None


class MoraleRoll(Procedure, stored_as="orders.MoraleRoll"):
    side: Party
    unit: int
    turn: int
    named: NamedRoll
    holder: Party
    hidden: bool

    def parties(self) -> Sequence[Party]:
        return [UMPIRES]

    def in_public(self) -> "MoraleRoll":
        """Even an open roll keeps back its unit's place, which would tell the army's size."""
        named = NamedRoll("", "") if self.hidden else self.named
        return MoraleRoll(UMPIRES, 0, self.turn, named, UMPIRES, self.hidden)

    def locks(self) -> frozenset[str]:
        """Real dice are waited for, and a second tap meanwhile must not ask for more."""
        return frozenset({f"morale/{self.side}/{self.unit}"})

    async def play(self, table: Table) -> Change:
        notation, hidden = self.named.notation, self.hidden
        roll = await table.roll(
            "roll", parse(notation), UMPIRES, why=self.named.reason, hidden=hidden
        )
        throw = Throw(UMPIRES, roll.number, results_of(notation, roll.faces))
        table.tell(
            Rolled(self.named, (throw,), hidden), *((self.holder, UMPIRES) if hidden else ())
        )
        return MoraleRolled(self.side, self.unit, MoraleTest(self.turn, sum(roll.faces)))


class MoraleRolled(Change):
    side: Party
    unit: int
    test: MoraleTest

    def apply(self, state: Battle) -> Battle:
        army = state.army(self.side)
        if army.post(self.unit).morale_test != MoraleTest(self.test.turn):
            return state  # Real dice came in after the test was withdrawn, or a later one fell due.
        return state.with_army(army.posting([self.unit], morale_test=self.test))
