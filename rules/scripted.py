"""A table for programs: the answers come from a function and the dice from a list."""

from collections.abc import Callable, Coroutine, Iterable, Mapping
from typing import Any, TypeVar

from rules.dice.faults import DiceFault
from rules.dice.pool import Dice, Draw, Roll, throw
from rules.refusals import Illegal
from rules.table import EVERYONE, A, Event, K, Party, Question, Table
from rules.value import Value

__all__ = ["ScriptedTable", "listed_dice"]


T = TypeVar("T")


def at_once(play: Coroutine[Any, Any, T]) -> T:
    """The result of a rule at a table that never waits, with no event loop."""
    try:
        play.send(None)
    except StopIteration as done:
        result: T = done.value
        return result
    raise RuntimeError("the table waited")


def listed_dice(faces: Iterable[int]) -> Draw:
    """Dice that show these faces in turn, and refuse when they run out."""
    remaining = iter(faces)

    def draw(sides: int) -> int:
        face = next(remaining, None)
        if face is None:
            raise Illegal(DiceFault.OUT_OF_DICE)
        if not 1 <= face <= sides:
            raise Illegal(DiceFault.NO_SUCH_FACE, face=face, die=f"d{sides}")
        return face

    return draw


class ScriptedTable(Table):
    """Never waits. Keeps the `rolls`, the `events` told to everyone, and what was `published`."""

    def __init__(
        self, draw: Draw, answer: Callable[[Question[Any]], Any] = lambda q: q.defaults()[0]
    ) -> None:
        self._draw = draw
        self._answer = answer
        self.rolls: list[Roll] = []
        self.events: list[Event] = []
        self.published: Value | None = None

    async def ask_sealed(self, key: str, questions: Mapping[K, Question[A]]) -> dict[K, A]:
        answers = {name: self._answer(question) for name, question in questions.items()}
        for name, answer in answers.items():
            questions[name].check(answer)
        return answers

    async def roll(
        self, key: str, dice: Dice, by: Party, *, why: str | None = None, hidden: bool = False
    ) -> Roll:
        _sides, faces = throw(dice, self._draw)
        self.rolls.append(Roll(faces, len(self.rolls) + 1))
        return self.rolls[-1]

    def tell(self, event: Event, *audience: Party) -> None:
        if not audience or EVERYONE in audience:
            self.events.append(event)

    def publish(self, state: Value) -> None:
        self.published = state
