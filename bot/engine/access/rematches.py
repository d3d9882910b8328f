"""Seeing that a finished game is followed by one rematch at most."""

from bot.engine.engine import Engine
from bot.engine.play.action import Action
from bot.errors import Refused
from bot.i18n import _
from bot.store import games


class AlreadyFollowed(Refused):
    """The game has a rematch that is offered, under way or decided."""

    def __init__(self, game_id: int, number: int) -> None:
        super().__init__(_("Its rematch is game {number}.", number=number))
        self.game_id = game_id


async def follow(engine: Engine, action: Action, earlier_id: int) -> None:
    """Make the game being founded the rematch of another. One that came to nothing is replaced."""
    earlier = await engine.locked(action.tx, earlier_id, action.caller)
    rematch_id = earlier.game.rematch_id
    if rematch_id and await games.read(action.tx, rematch_id):
        rematch = await engine.read_in(action.tx, rematch_id)
        if rematch.verdict or not rematch.secrets_are_open:
            raise AlreadyFollowed(rematch.id, rematch.number)
    earlier.game.rematch_id = action.game.id
    await earlier.save()
