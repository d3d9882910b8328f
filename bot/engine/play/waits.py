"""Opening a wait, and letting people know that it is theirs."""

from collections.abc import Iterable, Mapping
from datetime import timedelta
from typing import Any

from bot.engine.model.letters import Ask, Nudge, StatusPost
from bot.engine.model.people import Person
from bot.engine.model.running import Prompt, Running, Wait
from bot.engine.play.action import Action
from rules.table import Party, Question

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
    action: Action, running: Running, prompts: Iterable[Prompt], *, new_card: bool = False
) -> None:
    """Edits do not notify a phone, so each question gets a DM or a fresh mention."""
    if running.procedure.chronicled:
        _announce_privately(action, running, prompts)
        return
    pings, letters, moves = [], [], False
    for prompt in prompts:
        secret = prompt.question.secret
        moves |= not (secret or new_card)
        for address, person in action.game.addresses(prompt.question.to).items():
            if secret and (person.accepted or not new_card):
                letters.append((prompt, address, person))
            elif secret or not _is_watching(action, person):
                pings.append(person.number)
    action.post(StatusPost(running.id, tuple(pings), moves))
    for prompt, address, person in letters:
        _notify(action, Ask(prompt.token), address, person)


def _announce_privately(action: Action, running: Running, prompts: Iterable[Prompt]) -> None:
    """The card stays where it is. Whoever has just answered is looking already."""
    action.post(StatusPost(running.id))
    for prompt in prompts:
        for address, person in action.game.addresses(prompt.question.to).items():
            if person is not action.answering:
                _notify(action, Ask(prompt.token), address, person)


def remind(action: Action, running: Running) -> None:
    for prompt in running.wait.owed:
        for address, person in action.game.addresses(prompt.question.to).items():
            _notify(action, Ask(prompt.token, reminder=True), address, person)


def brief(action: Action, newcomer: Person) -> None:
    """Send someone who has just taken a seat its open questions."""
    for _running, prompt in action.game.prompts():
        for address, person in action.game.addresses(prompt.question.to).items():
            if person is newcomer:
                action.post(Ask(prompt.token), address)


def _is_watching(action: Action, person: Person) -> bool:
    caller, game = action.caller, action.game
    return bool(caller and (caller.user_id, caller.channel_id) == (person.user_id, game.channel_id))


def _notify(action: Action, ask: Ask, address: Party, person: Person) -> None:
    if person.accepted:
        action.post(ask, address)
    else:
        action.post(Nudge(ask.token, address))
