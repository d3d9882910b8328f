"""Taking a player's answer."""

from bot.errors import Refused
from bot.games import play
from bot.games.action import Action
from bot.games.codec import encode
from bot.games.game import Game
from bot.games.letters import Card
from bot.games.running import Prompt, Running
from bot.i18n import _


class ClosedPrompt(Exception):
    """An old button: the person should be told what the game waits for now."""

    def __init__(self, game: Game) -> None:
        self.game = game


def open_prompt(game: Game, token: str) -> tuple[Running, Prompt]:
    found = game.prompt(token)
    if found is None or found[0].stuck:
        raise ClosedPrompt(game)
    play.require_open(game)
    return found


def own_prompt(game: Game, token: str, user_id: int) -> tuple[Running, Prompt]:
    running, prompt = open_prompt(game, token)
    if prompt.question.to not in game.parties_of(user_id):
        raise Refused(_("That question is for someone else. Nothing has changed."))
    return running, prompt


async def give(action: Action, running: Running, prompt: Prompt, answer: object) -> bool:
    """Record an answer, and play on if it was the last. Returns whether it was news."""
    prompt.question.check(answer)
    if prompt.answered and prompt.answer == answer:
        return False
    was_answered = prompt.answered
    prompt.answered, prompt.stored_answer = True, encode(answer, prompt.question.answer_type)
    if running.wait.is_over:
        await play.resume(action, running)
    elif not was_answered:  # Even an edit that changed nothing would show a change of mind.
        action.post(Card(running.id))
    return True
