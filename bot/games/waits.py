"""Opening a wait, and letting people know that it is theirs."""

from collections.abc import Iterable, Mapping
from typing import Any

from bot.games.action import Action
from bot.games.letters import Ask, Card, Nudge
from bot.games.running import Prompt, Running, Wait
from rules.table import Question


def new_wait(action: Action, key: str, questions: Mapping[str, Question[Any]]) -> Wait:
    prompts = [
        Prompt(token=action.chance.token(), name=name, question=question)
        for name, question in questions.items()
    ]
    span = next((q.expires_after for q in questions.values() if q.expires_after), None)
    return Wait(key=key, prompts=prompts, due=action.now + span if span else None)


def move_on(
    action: Action, running: Running, key: str, questions: Mapping[str, Question[Any]]
) -> None:
    """A question still owed from the last wait keeps its buttons and its deadline."""
    owed, due = {prompt.name: prompt for prompt in running.wait.owed}, running.wait.due
    running.wait = wait = new_wait(action, key, questions)
    fresh = []
    for index, prompt in enumerate(wait.prompts):
        if prompt.name in owed and owed[prompt.name].question == prompt.question:
            wait.prompts[index], wait.due = owed[prompt.name], due
        else:
            fresh.append(prompt)
    announce(action, running, fresh)


def announce(
    action: Action, running: Running, prompts: Iterable[Prompt], *, new_card: bool = False
) -> None:
    """Edits do not notify a phone, so each question gets a DM or a fresh mention."""
    pings, letters = [], []
    for prompt in prompts:
        for address, person in action.game.addresses(prompt.question.to).items():
            if new_card and not (prompt.question.secret and person.accepted):
                pings.append(person.number)
            else:
                letters.append((prompt, address, person))
    action.post(Card(running.id, tuple(pings)))
    for prompt, address, person in letters:
        if person.accepted:
            action.post(Ask(prompt.token), address)
        else:
            action.post(Nudge(prompt.token, address))
