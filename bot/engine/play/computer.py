"""The computer as a player. It thinks outside any transaction, and answers in a short one."""

from collections.abc import Sequence
from fractions import Fraction
from functools import singledispatch
from itertools import accumulate
from typing import Any

from bot.engine.model.game import Game
from bot.engine.model.people import COMPUTER
from bot.engine.play import answers, deadlines
from bot.engine.play.action import Action
from rules.table import Procedure, Question

DIE = 1_000_000
"""The same for every mix, so that the dice record says nothing of one."""

Mix = Sequence[tuple[object, Fraction]]
"""Answers, each with its chance of being given."""


@singledispatch
async def weigh(question: Question[Any], name: str, procedure: Procedure) -> Mix:
    """A game registers its own. It is not shown the journal or anyone else's answer."""
    return [(question.defaults()[0], Fraction(1))]


async def think(game: Game) -> dict[str, Mix]:
    """By the token of each prompt, which is replaced if the game is taken back meanwhile."""
    return {
        prompt.token: await weigh(prompt.question, prompt.name, running.procedure)
        for running, prompt in game.owed_by_computer()
    }


async def answer(action: Action, thoughts: dict[str, Mix]) -> None:
    for token, mix in thoughts.items():
        owed = {
            prompt.token: (running, prompt) for running, prompt in action.game.owed_by_computer()
        }
        if token not in owed:
            continue
        running, prompt = owed[token]
        party, face = prompt.question.to, 1
        if len(mix) > 1:
            face = await deadlines.draw(action, running, party, DIE, COMPUTER)
        if prompt.delegated:
            running.journal.proxies[party] = COMPUTER
        await answers.give(action, running, prompt, picked(mix, face))


def picked(mix: Mix, face: int) -> object:
    tops = accumulate(share * DIE for _answer, share in mix)
    return next(answer for (answer, _share), top in zip(mix, tops, strict=True) if face <= top)
