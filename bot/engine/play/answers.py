"""Taking a player's answer."""

from enum import Enum, auto

from bot.engine.formats.codec import encode
from bot.engine.model import Person, Prompt, Running, Status, StatusPost
from bot.engine.play import procedures
from bot.engine.play.action import Action
from bot.engine.play.presenters import presenter_of


class Outcome(Enum):
    """What came of an answer."""

    UNCHANGED = auto()
    RECORDED = auto()
    """Others have yet to answer."""
    MOVED_ON = auto()
    """The procedure now waits for something else, or has stopped."""
    FINISHED = auto()


def sign(action: Action, running: Running, prompt: Prompt, *, standing_in: bool) -> None:
    """Put on record who is about to answer."""
    party, action.game.defaults_in_a_row = prompt.question.to, {}
    if standing_in:
        again = running.journal.proxies.get(party) == action.actor.party
        running.journal.proxies[party] = action.actor.party
        presenter_of(running.procedure).tell_stand_in(action, party, again=again)
    else:
        running.journal.proxies.pop(party, None)
        running.left_to_computer = [each for each in running.left_to_computer if each != party]
        action.answering = action.actor
        join_in(action)


async def give(action: Action, running: Running, prompt: Prompt, answer: object) -> Outcome:
    """Record an answer, and play on if it was the last."""
    prompt.question.check(answer)
    if prompt.answered and prompt.answer == answer:
        return Outcome.UNCHANGED
    was_answered = prompt.answered
    prompt.answered, prompt.stored_answer = True, encode(answer, prompt.question.answer_type)
    if running.wait.is_over:
        await procedures.resume(action, running)
        return Outcome.MOVED_ON if action.game.procedure(running.id) else Outcome.FINISHED
    if not was_answered:  # Even an edit that changed nothing would show a change of mind.
        action.post(StatusPost(running.id))
    return Outcome.RECORDED


def withdraw(action: Action, running: Running, prompt: Prompt) -> None:
    if prompt.answered:
        prompt.answered, prompt.stored_answer = False, None
        action.post(StatusPost(running.id))


def join_in(action: Action) -> Person:
    """Take what the caller is doing as his acceptance of his place, if he had yet to give it."""
    if action.game.status is not Status.GATHERING:  # Where each is asked in so many words.
        action.game.accept(action.actor)
    return action.actor
