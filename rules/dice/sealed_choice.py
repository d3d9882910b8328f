"""A question that several players answer in secret, for games that we know nothing about."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from rules.refusals import Illegal
from rules.table import Event, Party, Procedure, Question, Table

MAX_OPTIONS = 20
MAX_OPTION_LENGTH = 80
MAX_TEXT = 1000


class ChoiceFault(Enum):
    OPTION_COUNT = auto()
    OPTION_LENGTH = auto()
    TEXT_LENGTH = auto()


def read_options(typed: str) -> tuple[str, ...]:
    """Split options at commas, or at semicolons if there are any, so that one may hold a comma."""
    parts = re.split(";" if ";" in typed else ",", typed)
    options = tuple(dict.fromkeys(option for part in parts if (option := " ".join(part.split()))))
    if not 2 <= len(options) <= MAX_OPTIONS:
        raise Illegal(ChoiceFault.OPTION_COUNT, limit=MAX_OPTIONS)
    if max(map(len, options)) > MAX_OPTION_LENGTH:
        raise Illegal(ChoiceFault.OPTION_LENGTH, limit=MAX_OPTION_LENGTH)
    return options


class Pick(Question[str], stored_as="dice.Pick"):
    text: str
    options: tuple[str, ...]

    answer_type = str
    secret = True
    open_to_invitee = True
    withdrawable = may_go_unanswered = True

    def choices(self) -> Sequence[str]:
        return self.options

    def defaults(self) -> Sequence[str]:
        return self.options


class Write(Question[str], stored_as="dice.Write"):
    text: str

    answer_type = str
    secret = True
    open_to_invitee = True
    withdrawable = may_go_unanswered = True

    def check(self, answer: str) -> None:
        if not 1 <= len(answer) <= MAX_TEXT:
            raise Illegal(ChoiceFault.TEXT_LENGTH, limit=MAX_TEXT)


class ChoicesRevealed(Event, stored_as="dice.ChoicesRevealed"):
    text: str
    answers: dict[Party, str]


class SealedChoice(Procedure, stored_as="dice.SealedChoice"):
    by: Party
    choosers: tuple[Party, ...]
    text: str
    options: tuple[str, ...] = ()

    def parties(self) -> Sequence[Party]:
        return (self.by, *self.choosers)

    async def play(self, table: Table) -> None:
        asked = {party: self._question(party) for party in self.choosers}
        if answers := await table.ask_sealed("choices", asked):
            table.tell(ChoicesRevealed(self.text, answers))

    def _question(self, party: Party) -> Question[str]:
        return Pick(party, self.text, self.options) if self.options else Write(party, self.text)
