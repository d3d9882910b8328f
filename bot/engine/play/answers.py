"""Taking a player's answer."""

from bot.engine.formats.codec import encode
from bot.engine.model.events import AnsweredFor
from bot.engine.model.game import Game
from bot.engine.model.letters import StatusPost
from bot.engine.model.people import Caller
from bot.engine.model.running import Prompt, Running
from bot.engine.play import procedures
from bot.engine.play.action import Action
from bot.errors import Refused
from bot.i18n import _


class ClosedPrompt(Exception):
    """An old button: the person should be told what the game waits for now."""


def open_prompt(game: Game, token: str) -> tuple[Running, Prompt]:
    found = game.prompt(token)
    if found is None or found[0].stuck:
        raise ClosedPrompt
    procedures.require_open(game)
    return found


def answerable(
    game: Game, token: str, caller: Caller, *, standing_in: bool
) -> tuple[Running, Prompt]:
    running, prompt = open_prompt(game, token)
    if standing_in:
        if not may_stand_in(game, caller, running, prompt):
            raise Refused(_("You cannot answer that for them. Nothing has changed."))
    elif prompt.question.to not in game.parties_of(caller.user_id):
        raise Refused(_("That question is for someone else. Nothing has changed."))
    return running, prompt


def may_stand_in(game: Game, caller: Caller, running: Running, prompt: Prompt) -> bool:
    question, person = prompt.question, game.find(caller.user_id)
    if prompt.answered or question.personal or running.stuck:
        return False
    if person and person.umpire:
        return person.is_neutral_umpire or not question.secret
    nothing_to_decide = len(question.choices()) == 1 and not question.secret
    in_charge = game.is_managed_by(caller) or (
        person is not None and person.number == running.begun_by
    )
    return nothing_to_decide and in_charge and not game.umpires


def sign(action: Action, running: Running, prompt: Prompt, *, standing_in: bool) -> None:
    """Put on record who is about to answer."""
    party = prompt.question.to
    if standing_in:
        again = running.journal.proxies.get(party) == action.actor.party
        running.journal.proxies[party] = action.actor.party
        if not (again and running.procedure.chronicled):  # Or each tap of a turn would be a post.
            action.tell(AnsweredFor(party, action.actor.number))
    else:
        running.journal.proxies.pop(party, None)
        action.actor.accepted, action.answering = True, action.actor


async def give(action: Action, running: Running, prompt: Prompt, answer: object) -> bool:
    """Record an answer, and play on if it was the last. Returns whether it was news."""
    prompt.question.check(answer)
    if prompt.answered and prompt.answer == answer:
        return False
    was_answered = prompt.answered
    prompt.answered, prompt.stored_answer = True, encode(answer, prompt.question.answer_type)
    if running.wait.is_over:
        await procedures.resume(action, running)
    elif not was_answered:  # Even an edit that changed nothing would show a change of mind.
        action.post(StatusPost(running.id))
    return True


def withdraw(action: Action, running: Running, prompt: Prompt) -> None:
    if prompt.answered:
        prompt.answered, prompt.stored_answer = False, None
        action.post(StatusPost(running.id))
