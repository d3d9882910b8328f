"""The computer as a player. It thinks outside any transaction, and answers in a short one."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from typing import Any

from bot.declaration import Declaration
from bot.engine.events import ComputerFailed
from bot.engine.model import COMPUTER, Game, GameView, PromptView, WaitView
from bot.engine.play import answers, deadlines
from bot.engine.play.action import Action
from bot.engine.play.viewing import view_of
from bot.errors import log_unexpected
from rules.table import Procedure, Question

DIE = 1_000_000
"""The same for every mix, so that the dice record says nothing of one."""

Mix = Sequence[tuple[object, Fraction]]
"""Answers, each with its chance of being given."""


Strategy = Callable[[GameView, WaitView, PromptView], Awaitable[Mix]]
_STRATEGIES: dict[type, Strategy] = {}


@dataclass(frozen=True)
class ComputerAnswers(Declaration):
    """How the computer weighs its answers to one kind of question, or to all of a procedure's.

    Without one, it gives the default.
    """

    kind: type[Question[Any]] | type[Procedure]
    strategy: Strategy

    def install(self) -> None:
        _STRATEGIES[self.kind] = self.strategy


def can_stand_in(procedure: Procedure) -> bool:
    """Whether it can play all of a procedure in an absentee's place."""
    return type(procedure) in _STRATEGIES


async def think(game: Game) -> dict[str, Mix]:
    """Weigh each answer that it owes, by the prompt's token, which a rollback would replace."""
    thoughts: dict[str, Mix] = {}
    for running, prompt in game.owed_by_computer():
        question = prompt.question
        if strategy := _STRATEGIES.get(type(question)) or _STRATEGIES.get(type(running.procedure)):
            view = view_of(game, asked=prompt)
            try:
                mix = await strategy(view, *view.answerable(prompt.token, standing_in=False))
            except Exception as error:
                log_unexpected(error, f"thinking for the computer in game {game.id}")
                mix = ()
            thoughts[prompt.token] = mix
        else:
            thoughts[prompt.token] = [(question.defaults()[0], Fraction(1))]
    return thoughts


async def answer(action: Action, thoughts: dict[str, Mix]) -> None:
    for token, mix in thoughts.items():
        owed = {
            prompt.token: (running, prompt) for running, prompt in action.game.owed_by_computer()
        }
        if token not in owed:
            continue
        running, prompt = owed[token]
        party, face = prompt.question.to, 1
        if not mix:  # Its thinking has failed, and the game must not hang on it.
            action.tell(ComputerFailed(party))
            defaults = prompt.question.defaults()
            mix = [(each, Fraction(1, len(defaults))) for each in defaults]
        if len(mix) > 1:
            face = await deadlines.draw(action, running, party, DIE, COMPUTER)
        if prompt.delegated:
            running.journal.proxies[party] = COMPUTER
        await answers.give(action, running, prompt, picked(mix, face))


def picked(mix: Mix, face: int) -> object:
    tops = accumulate(share * DIE for _answer, share in mix)
    return next(answer for (answer, _share), top in zip(mix, tops, strict=True) if face <= top)
