"""Opening a wait, and letting people know that it is theirs."""

from collections.abc import Iterable, Mapping
from datetime import timedelta
from typing import Any

from bot.engine.model import Ask, Person, Prompt, Running, StatusPost, Wait
from bot.engine.play.action import Action
from bot.engine.play.presenters import presenter_of
from rules.table import Question

REMIND_AFTER = 0.75


def new_wait(action: Action, key: str, questions: Mapping[str, Question[Any]]) -> Wait:
    prompts = [
        Prompt(token=action.chance.token(), name=name, question=question)
        for name, question in questions.items()
    ]
    wait = Wait(key=key, prompts=prompts)
    allow(action, wait, wait.expires_after or action.game.pace)
    return wait


def allow(action: Action, wait: Wait, span: timedelta | None) -> None:
    """Set the deadline so long from now. The clock of a paused game stands at its pause."""
    start = action.game.paused_at or action.now
    wait.overdue, wait.due = False, start + span if span else None
    wait.remind_at = start + span * REMIND_AFTER if span and not wait.expires_after else None


def move_on(
    action: Action, running: Running, key: str, questions: Mapping[str, Question[Any]]
) -> None:
    """A question still owed from the last wait keeps its buttons and its deadline."""
    last, owed = running.wait, {prompt.name: prompt for prompt in running.wait.owed}
    running.wait = wait = new_wait(action, key, questions)
    fresh = []
    for index, prompt in enumerate(wait.prompts):
        if prompt.name in owed and owed[prompt.name].question == prompt.question:
            wait.prompts[index] = owed[prompt.name]
            wait.due, wait.remind_at, wait.overdue = last.due, last.remind_at, last.overdue
        else:
            fresh.append(prompt)
    announce(action, running, fresh)


def replace_tokens(action: Action, running: Running) -> None:
    for prompt in running.wait.prompts:
        prompt.token = action.chance.token()


def announce(
    action: Action, running: Running, prompts: Iterable[Prompt], *, is_new: bool = False
) -> None:
    """Let people know that these questions are theirs."""
    presenter_of(running.procedure).announce(action, running, prompts, is_new=is_new)


def remind(action: Action, running: Running) -> None:
    for prompt in running.wait.owed:
        for address, person in action.game.addresses(prompt.question.to).items():
            action.ask(Ask(prompt.token, reminder=True), address, person)


def brief(action: Action, newcomer: Person) -> None:
    """Send someone who has just taken a seat its open questions."""
    for _running, prompt in action.game.prompts():
        for address, person in action.game.addresses(prompt.question.to).items():
            if person is newcomer:
                action.post(Ask(prompt.token), address)


def refresh_status_posts(action: Action) -> None:
    for running in action.game.running:
        action.post(StatusPost(running.id))
