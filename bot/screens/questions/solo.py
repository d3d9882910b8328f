"""Showing a battle's report to someone who has fought the computer."""

from bot.engine import GameView
from bot.engine.events import GameEnded
from bot.gateway import Call
from bot.message import Note
from bot.screens.scene import Scene
from bot.screens.wording import event_note


async def solo_report(call: Call, game: GameView) -> Note:
    """The result that the last step brought in a single battle against the computer, if any."""
    if not (game.one_off and any(seat.computer for seat in game.seats)):
        return Note()
    records = call.games.records
    log = await records.log(game, 0, await records.log_length(game, edits=False), edits=False)
    events = [event for entry in log if entry.step == game.steps for event in entry.events]
    if not any(event.is_result for event in events):
        return Note()
    return Note(*(event_note(e, Scene(game)) for e in events if not isinstance(e, GameEnded)))
