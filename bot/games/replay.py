"""The table at which Discord games are played: it finds the past in a journal."""

from collections.abc import Mapping
from typing import Any

from bot.games import dice as game_dice
from bot.games.action import Action
from bot.games.codec import decode, tag_of
from bot.games.running import Journal, JournalRoll, Running, SpareRoll
from rules.dice.physical import TypeDice
from rules.dice.pool import Dice, Roll
from rules.dice.source import Stream
from rules.table import A, Event, K, Party, Procedure, Question, Table
from rules.value import Value


class Waiting(BaseException):
    """Unwinds a procedure that needs answers. Not an Exception, so that no rule catches it."""

    def __init__(self, key: str, questions: Mapping[str, Question[Any]]) -> None:
        self.key, self.questions = key, questions


class Strayed(Exception):
    """The replay did not arrive where the procedure had stopped."""


class JournalTable(Table):
    """Silent until it passes the wait that was just answered; from there on, play is new."""

    def __init__(
        self,
        action: Action,
        procedure_id: int,
        procedure: Procedure,
        resuming: Running | None = None,
    ) -> None:
        self._action, self._id, self._kind = action, procedure_id, tag_of(type(procedure))
        self._behind = resuming
        self.journal = resuming.journal if resuming else Journal()
        self.published: Value | None = None

    @property
    def caught_up(self) -> bool:
        return self._behind is None

    async def ask_sealed(self, key: str, questions: Mapping[K, Question[A]]) -> dict[K, A]:
        if not questions:
            return {}
        asked: dict[str, Question[Any]] = {str(name): q for name, q in questions.items()}
        if self._behind and key == self._behind.wait.key:
            self._catch_up(self._behind, asked)
        elif self.caught_up:
            assert key not in self.journal.answers, "a procedure's keys must differ"
            raise Waiting(key, asked)
        elif key not in self.journal.answers:
            raise Strayed
        stored = self.journal.answers[key]
        return {n: decode(stored[n], q.answer_type) for n, q in questions.items() if n in stored}

    async def roll(
        self, key: str, dice: Dice, by: Party, *, why: str | None = None, hidden: bool = False
    ) -> Roll:
        recorded, typed = self.journal.rolls.get(key), None
        typing, why = f"dice/{key}", key if why is None else why
        if self._behind and self._behind.wait.key == typing:
            typed = await self.ask(typing, TypeDice(by, dice.text, why))
        if self.caught_up:
            assert recorded is None, "a procedure's keys must differ"
            stream = Stream.HIDDEN if hidden else Stream.OPEN
            purpose = f"{self._kind}/{key}/{why}"
            roll = self._spare(stream, by, purpose, dice)
            if roll is None:
                if typed is None and self._action.game.physical_dice and not hidden:
                    raise Waiting(typing, {"": TypeDice(by, dice.text, why)})
                label = game_dice.label_for(self._action, by, why, self.journal.proxies.get(by, ""))
                roll = await game_dice.roll(self._action, stream, dice, label, typed or ())
            recorded = self.journal.rolls[key] = JournalRoll(dice=dice.text, roll=roll)
            if self._action.steps:
                self._action.steps[-1].rolls.append(
                    SpareRoll(
                        dice=dice.text,
                        roll=roll,
                        stream=stream,
                        by=by,
                        purpose=purpose,
                        procedure_id=self._id,
                    )
                )
        if recorded is None or recorded.dice != dice.text:
            raise Strayed
        self._action.physical_dice |= recorded.roll.physical
        return recorded.roll

    def tell(self, event: Event, *audience: Party) -> None:
        if self.caught_up:
            self._action.tell(event, *audience)

    def publish(self, state: Value) -> None:
        self.published = state

    def _spare(self, stream: Stream, by: Party, purpose: str, dice: Dice) -> Roll | None:
        """A roll that a rollback left standing. Its fellows now belong to this procedure."""
        spares, wanted = self._action.game.spare_rolls, (stream, by, purpose, dice.text)
        fitting = [
            each for each in spares if (each.stream, each.by, each.purpose, each.dice) == wanted
        ]
        if not fitting:
            return None
        spare = min(fitting, key=lambda each: (each.procedure_id != self._id, each.roll.number))
        spares.remove(spare)
        for fellow in spares:
            if fellow.procedure_id == spare.procedure_id:
                fellow.procedure_id = self._id
        return spare.roll

    def _catch_up(self, stopped: Running, asked: Mapping[str, Question[Any]]) -> None:
        prompts = stopped.wait.prompts
        if self.published != stopped.published or asked != {p.name: p.question for p in prompts}:
            raise Strayed
        self.journal.answers[stopped.wait.key] = {
            prompt.name: prompt.stored_answer for prompt in prompts if prompt.answered
        }
        self._behind = None
