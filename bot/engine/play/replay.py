"""The table at which Discord games are played: it finds the past in a journal."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import JsonValue

from bot.engine.dice import kept_rolls
from bot.engine.dice import rolling as game_dice
from bot.engine.formats.codec import decode, encode
from bot.engine.model import Journal, JournalRoll, KeptRoll, Running
from bot.engine.play.action import Action
from bot.engine.play.presenters import presenter_of
from rules.dice.physical import Faces, TypeDice
from rules.dice.pool import Dice, Roll
from rules.dice.source import Stream
from rules.refusals import Refusal
from rules.table import A, Event, K, Party, Procedure, Question, Table
from rules.value import Value


class NeedsAnswers(BaseException):
    """Unwinds a procedure that needs answers. Not an Exception, so that no rule catches it."""

    def __init__(
        self, key: str, questions: Mapping[str, Question[Any]], given: Mapping[str, JsonValue]
    ) -> None:
        self.key, self.questions, self.given = key, questions, given
        """`given` holds the answers that standing instructions have made already."""


class Strayed(Exception):
    """The replay did not arrive where the procedure had stopped."""


class JournalTable(Table):
    """Replays a procedure from its journal in silence, and plays on past the last wait."""

    def __init__(
        self,
        action: Action,
        procedure_id: int,
        procedure: Procedure,
        resuming: Running | None = None,
    ) -> None:
        self._action, self._id, self._kind = action, procedure_id, procedure.stored_as
        self._behind, self._presenter = resuming, presenter_of(procedure)
        self._outlasts_concession = procedure.outlasts_concession
        self.state = action.game.state
        self.told: list[Event] = list(resuming.told) if resuming else []
        self.journal = resuming.journal if resuming else Journal()
        self.published: Value | None = None
        self.has_reported = False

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
            self.journal.answers[key] = self._instructed(key, asked)
        elif key not in self.journal.answers:
            raise Strayed
        stored = self.journal.answers[key]
        return {n: decode(stored[n], q.answer_type) for n, q in questions.items() if n in stored}

    def _instructed(self, key: str, asked: Mapping[str, Question[Any]]) -> dict[str, JsonValue]:
        """Answer from standing instructions, or raise `NeedsAnswers` if any is missing."""
        game = self._action.game
        needed = {name: q for name, q in asked.items() if not game.goes_without(q)}
        answers = {
            name: encode(answer, question.answer_type)
            for name, question in needed.items()
            if (answer := self._standing_answer(question)) is not None
        }
        if len(answers) < len(needed):
            given = {
                name: each
                for name, each in answers.items()
                if asked[name].instructed_alone or self._gives_defaults(asked[name].to)
            }
            raise NeedsAnswers(key, asked, given)
        return answers

    def _gives_defaults(self, party: Party) -> bool:
        return self._outlasts_concession and self._action.game.has_conceded([party])

    def _standing_answer(self, question: Question[Any]) -> object | None:
        if self._gives_defaults(question.to):
            return next(iter(question.defaults()), None)
        instructions = self._action.game.standing.get(question.to)
        answer = instructions.answer(question) if instructions else None
        try:
            if answer is not None:
                question.check(answer)
        except Refusal:  # Its owner is asked, and whoever is acting learns nothing of it.
            return None
        return answer

    async def roll(
        self, key: str, dice: Dice, by: Party, *, why: str | None = None, hidden: bool = False
    ) -> Roll:
        return (await self._roll(key, {key: by}, dice, why, hidden=hidden))[0]

    async def roll_together(
        self, key: str, dice: Dice, by: Sequence[Party], *, why: str | None = None
    ) -> list[Roll]:
        return await self._roll(key, {f"{key}/{party}": party for party in by}, dice, why)

    async def _roll(
        self,
        group: str,
        rollers: Mapping[str, Party],
        dice: Dice,
        why: str | None,
        *,
        hidden: bool = False,
    ) -> list[Roll]:
        """Make rolls together. Real dice are all typed in before any can be read in the record."""
        typing, why = f"dice/{group}", group if why is None else why
        typed: Mapping[str, Faces] = {}
        was_asked = self._behind is not None and self._behind.wait.key == typing
        if was_asked or (self.caught_up and self._action.game.physical_dice and not hidden):
            asked = {key: TypeDice(by, dice.text, why) for key, by in rollers.items()}
            typed = await self.ask_sealed(typing, asked)
        if self.caught_up:
            stream = Stream.HIDDEN if hidden else Stream.OPEN
            for key, by in rollers.items():
                await self._throw(key, stream, dice, by, why, typed.get(key, ()))
        return [self._recorded(key, dice) for key in rollers]

    async def _throw(
        self, key: str, stream: Stream, dice: Dice, by: Party, why: str, typed: Faces
    ) -> None:
        assert key not in self.journal.rolls, "a procedure's keys must differ"
        action, purpose = self._action, f"{self._kind}/{why}"
        roll = None if typed else kept_rolls.claim(action, self._id, stream, by, purpose, dice.text)
        if roll is None:
            label = game_dice.label_for(action, by, why, self.journal.proxies.get(by, ""))
            roll = await game_dice.roll(action, stream, dice, label, typed)
        self.journal.rolls[key] = JournalRoll(dice=dice.text, roll=roll)
        if action.steps:
            step = action.steps[-1]
            step.rolls.append(
                KeptRoll(
                    dice=dice.text,
                    roll=roll,
                    stream=stream,
                    by=by,
                    purpose=purpose,
                    procedure_id=self._id,
                    step=step.number,
                )
            )

    def _recorded(self, key: str, dice: Dice) -> Roll:
        recorded = self.journal.rolls.get(key)
        if recorded is None or recorded.dice != dice.text:
            raise Strayed
        self._action.physical_dice |= recorded.roll.physical
        return recorded.roll

    def tell(self, event: Event, *audience: Party) -> None:
        self.has_reported |= event.is_result
        if self.caught_up:
            self._presenter.tell(self._action, self.told, event, audience)

    def publish(self, state: Value) -> None:
        self.published = state

    def _catch_up(self, stopped: Running, asked: Mapping[str, Question[Any]]) -> None:
        prompts = stopped.wait.prompts
        now = {name: question.fingerprint() for name, question in asked.items()}
        then = {prompt.name: prompt.question.fingerprint() for prompt in prompts}
        if now != then or self.published != stopped.published:
            raise Strayed
        for prompt in prompts:  # An older release may have stored it with fewer fields.
            prompt.question = asked[prompt.name]
        self.journal.answers[stopped.wait.key] = {
            prompt.name: prompt.stored_answer for prompt in prompts if prompt.answered
        }
        self._behind = None
