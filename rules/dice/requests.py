"""Rolls that people make, or ask of each other."""

from collections.abc import Sequence
from dataclasses import replace

from rules.dice.expression import Result
from rules.dice.faults import DiceFault
from rules.dice.notation import parse, split_reason
from rules.questions import Ready
from rules.refusals import Illegal
from rules.scripted import listed_dice
from rules.table import UMPIRES, Event, Party, Procedure, Table
from rules.value import Value

MAX_REASON = 2000


class NamedRoll(Value, stored_as="dice.NamedRoll"):
    notation: str
    reason: str

    @classmethod
    def read(cls, typed: str, reason: str = "") -> "NamedRoll":
        reason = " ".join(f"{split_reason(typed)[1]} {reason}".split())
        if len(reason) > MAX_REASON:
            raise Illegal(DiceFault.REASON_TOO_LONG, limit=MAX_REASON)
        return cls(parse(typed).text, reason)


class Throw(Value, stored_as="dice.Throw"):
    by: Party
    number: int
    results: list[Result]


class Rolled(Event, stored_as="dice.Rolled"):
    named: NamedRoll
    throws: tuple[Throw, ...]
    hidden: bool = False
    asked_by: Party | None = None


class RolledUnseen(Event, stored_as="dice.RolledUnseen"):
    by: Party
    number: int
    head: str


def results_of(notation: str, faces: Sequence[int]) -> list[Result]:
    return parse(notation).cast(listed_dice(faces))


class FreeRoll(Procedure, stored_as="dice.FreeRoll"):
    by: Party
    named: NamedRoll
    hidden: bool = False

    def parties(self) -> Sequence[Party]:
        return [self.by]

    def in_public(self) -> "FreeRoll":
        return replace(self, named=NamedRoll("", "")) if self.hidden else self

    async def play(self, table: Table) -> None:
        named = self.named
        roll = await table.roll(
            "roll", parse(named.notation), self.by, why=named.reason, hidden=self.hidden
        )
        throw = Throw(self.by, roll.number, results_of(named.notation, roll.faces))
        if self.hidden:
            table.tell(Rolled(named, (throw,), hidden=True), self.by, UMPIRES)
            table.tell(RolledUnseen(self.by, roll.number, roll.head))
        else:
            table.tell(Rolled(named, (throw,)))


class RollNow(Ready, stored_as="dice.RollNow"):
    sealed: bool

    withdrawable = may_go_unanswered = True

    def ends_wait(self, answer: bool) -> bool:
        return not self.sealed


class RollRequest(Procedure, stored_as="dice.RollRequest"):
    """Asks people to roll. Sealed dice are rolled only when everyone is ready.

    Rolled earlier, they could be worked out by publishing the open dice secret.
    """

    by: Party
    rollers: tuple[Party, ...]
    named: NamedRoll
    sealed: bool = False

    def parties(self) -> Sequence[Party]:
        return (self.by, *self.rollers)

    async def play(self, table: Table) -> None:
        awaited = self.rollers
        while awaited:
            asked = {party: RollNow(party, self.sealed) for party in awaited}
            ready = await table.ask_sealed(f"awaiting{len(awaited)}", asked)
            if not ready:
                return
            notation, rollers = self.named.notation, list(ready)
            rolls = await table.roll_together(
                f"roll{len(awaited)}", parse(notation), rollers, why=self.named.reason
            )
            throws = tuple(
                Throw(party, roll.number, results_of(notation, roll.faces))
                for party, roll in zip(rollers, rolls, strict=True)
            )
            table.tell(Rolled(self.named, throws, asked_by=self.by))
            # A sealed request is asked once: anyone who has not answered has gone for good.
            awaited = tuple(party for party in awaited if party not in ready and not self.sealed)
