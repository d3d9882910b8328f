"""What a game does when its time comes."""

from bot.games import play
from bot.games.action import Action
from bot.games.events import Expired
from bot.games.running import Closing


async def wake(action: Action) -> None:
    for running in list(action.game.running):
        if running.wait.due and running.wait.due <= action.now and not running.stuck:
            action.tell(Expired(running.procedure))
            await play.abandon(action, running, Closing.EXPIRED)
