"""Opening a wait, and letting people know that it is theirs."""

from collections.abc import Callable, Collection, Iterable, Mapping
from datetime import timedelta
from typing import Any

from pydantic import JsonValue

from bot.engine.events import AskedAgain, Nudged
from bot.engine.model import Ask, Person, Prompt, Running, Status, StatusPost, Wait
from bot.engine.play.action import Action
from bot.engine.play.presenters import presenter_of
from bot.errors import Refused
from bot.i18n import _
from bot.message import countdown
from rules.table import Party, Question

BETWEEN_NUDGES = timedelta(hours=12)


def new_wait(
    action: Action,
    key: str,
    questions: Mapping[str, Question[Any]],
    given: Mapping[str, JsonValue] = {},
) -> Wait:
    prompts = [
        Prompt(token=action.chance.token(), name=name, question=question)
        for name, question in questions.items()
    ]
    for prompt in prompts:
        prompt.waived = action.game.goes_without(prompt.question)
        prompt.answered, prompt.stored_answer = prompt.name in given, given.get(prompt.name)
    wait = Wait(key=key, prompts=prompts)
    allow(action, wait, wait.expires_after or action.game.pace)
    return wait


def allow(action: Action, wait: Wait, span: timedelta | None) -> None:
    """Set the deadline so long from now. The clock of a paused game stands at its pause."""
    wait.allow(span, action.game.paused_at or action.now)


def move_on(
    action: Action,
    running: Running,
    key: str,
    questions: Mapping[str, Question[Any]],
    given: Mapping[str, JsonValue],
) -> None:
    """A question still owed from the last wait keeps its buttons and its deadline."""
    last, owed = running.wait, {prompt.name: prompt for prompt in running.wait.owed}
    running.wait = wait = new_wait(action, key, questions, given)
    fresh = []
    for index, prompt in enumerate(wait.prompts):
        if prompt.name in owed and owed[prompt.name].question == prompt.question:
            wait.prompts[index] = owed[prompt.name]
            wait.due, wait.remind_at, wait.overdue = last.due, last.remind_at, last.overdue
            wait.held = last.held
        elif prompt.question.to in running.left_to_computer:
            prompt.delegated = True
        elif not prompt.answered:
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


def remind(action: Action, prompts: Iterable[Prompt]) -> None:
    for prompt in prompts:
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


def reopen(action: Action, chosen: Callable[[Prompt], bool]) -> list[Party]:
    """Withdraw the chosen answers and ask again, with a full period. Returns who is asked."""
    asked = []
    for running in action.game.running:
        prompts = [prompt for prompt in running.wait.prompts if prompt.answered and chosen(prompt)]
        for prompt in prompts:
            prompt.answered, prompt.stored_answer, prompt.delegated = False, None, False
            asked.append(prompt.question.to)
        if prompts:
            allow(action, running.wait, running.wait.expires_after or action.game.pace)
        if prompts and action.game.status is not Status.GATHERING:
            announce(action, running, prompts)
    return list(dict.fromkeys(asked))


def ask_sealed_again(action: Action, known_to: Collection[Party] = ()) -> None:
    """Reopen the sealed answers that someone may have seen, but for those of his own parties."""
    parties = reopen(action, lambda p: p.question.secret and p.question.to not in known_to)
    if parties:
        action.tell(AskedAgain(tuple(parties)))


def nudge(action: Action, procedure_id: int) -> None:
    """Remind the late players of a wait that has no deadline, at another player's request."""
    game, actor = action.game, action.actor
    game.require_open()
    running = game.procedure(procedure_id)
    if not (actor.accepted and actor.user_id and game.takes_part(actor.user_id)):
        raise Refused(_("Only this game's players and umpires can nudge."))
    if running is None or running.stuck:
        raise Refused(_("That is already over. `/game status` shows where the game stands."))
    wait, own = running.wait, game.parties_of(actor.user_id)
    if wait.nudged_at and action.now < wait.nudged_at + BETWEEN_NUDGES:
        when = countdown(wait.nudged_at + BETWEEN_NUDGES)
        raise Refused(_("They have been nudged already. You can again {when}.", when=when))
    late = [prompt for prompt in wait.owed if prompt.question.to not in own]
    if not late:
        raise Refused(
            _("There is nobody to nudge: it waits only for you. `/todo` has your question.")
        )
    wait.nudged_at = action.now
    action.tell(Nudged(actor.number, tuple(dict.fromkeys(p.question.to for p in late))), quiet=True)
    remind(action, late)
