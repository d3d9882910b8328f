"""The computer's answers while its opponent waits for his reply, which spares him a DM for each."""

from bot.engine.engine import Engine
from bot.engine.model import Caller, ClosedPost
from bot.engine.play import computer
from bot.workers import serving


async def play(engine: Engine, caller: Caller, game_id: int) -> list[ClosedPost]:
    """Give its answers until a person is asked, and return the procedures that have ended.

    If this is cut short the game is still due, and the timekeeper takes it up.
    """
    ended: list[ClosedPost] = []
    if game_id in engine.thinking:
        return ended
    engine.thinking.add(game_id)
    try:
        game = await engine.read(game_id, caller)
        while game.owed_by_computer() and game.takes_part(caller.user_id):
            with serving(game.server_id):
                thoughts = await computer.think(game)
            async with engine.act(game_id) as action:
                action.answering = action.game.find(caller.user_id)
                await computer.answer(action, thoughts)
            messages = (envelope.letter for envelope in action.envelopes)
            ended += [each for each in messages if isinstance(each, ClosedPost)]
            game = action.game
    finally:
        engine.thinking.discard(game_id)
    return ended
