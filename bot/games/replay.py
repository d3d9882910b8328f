"""The table at which Discord games are played: it finds the past in a journal."""

from collections.abc import Mapping
from typing import Any

from bot.games import dice as game_dice
from bot.games.action import Action
from bot.games.codec import decode
from bot.games.running import Journal, JournalRoll, Running
from rules.dice.pool import Dice, Roll
from rules.dice.source import Stream
from rules.table import A, Event, K, Party, Question, Table
from rules.value import Value


class Waiting(BaseException):
    """Unwinds a procedure that needs answers. Not an Exception, so that no rule catches it."""

    def __init__(self, key: str, questions: Mapping[str, Question[Any]]) -> None:
        self.key, self.questions = key, questions


class Strayed(Exception):
    """The replay did not arrive where the procedure had stopped."""


class JournalTable(Table):
    """Silent until it passes the wait that was just answered; from there on, play is new."""

    def __init__(self, action: Action, resuming: Running | None) -> None:
        self._action = action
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
        recorded = self.journal.rolls.get(key)
        if not self.caught_up:
            if recorded is None or recorded.dice != dice.text:
                raise Strayed
            return recorded.roll
        assert recorded is None, "a procedure's keys must differ"
        label = game_dice.label_for(
            self._action, by, key if why is None else why, self.journal.proxies.get(by, "")
        )
        stream = Stream.HIDDEN if hidden else Stream.OPEN
        roll = await game_dice.roll(self._action, stream, dice, label)
        self.journal.rolls[key] = JournalRoll(dice=dice.text, roll=roll)
        return roll

    def tell(self, event: Event, *audience: Party) -> None:
        if self.caught_up:
            self._action.tell(event, *audience)

    def publish(self, state: Value) -> None:
        self.published = state

    def _catch_up(self, stopped: Running, asked: Mapping[str, Question[Any]]) -> None:
        prompts = stopped.wait.prompts
        if self.published != stopped.published or asked != {p.name: p.question for p in prompts}:
            raise Strayed
        self.journal.answers[stopped.wait.key] = {
            prompt.name: prompt.stored_answer for prompt in prompts if prompt.answered
        }
        self._behind = None
