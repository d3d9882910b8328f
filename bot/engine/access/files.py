"""Exporting a game, and importing one."""

from contextlib import suppress
from functools import partial

from bot.engine.access.editing import record_look
from bot.engine.dice import rolling
from bot.engine.engine import Engine
from bot.engine.events import Imported, Invited, Look
from bot.engine.jobs.transfer import reading, storing, writing
from bot.engine.jobs.transfer.writing import Exported
from bot.engine.model import Caller, Game, Status
from bot.engine.play import stopping, waits
from bot.engine.rulings.seating import open_if_gathered
from bot.errors import Refused
from bot.workers import off_the_loop
from rules.dice.source import Stream

__all__ = ["MAX_FILE", "Exported", "Files"]

MAX_FILE = 10 * 2**20
"""What Discord takes from anyone, on every server."""


class Files:
    def __init__(self, engine: Engine, caller: Caller) -> None:
        self._engine, self._caller = engine, caller

    async def export(self, game_id: int, reporter: writing.Reporter, *, full: bool) -> Exported:
        """A full export holds the secrets. So does any export of a game that is over.

        `reporter` runs in a worker.
        """
        engine = self._engine
        if full:
            game = await self._prepare_to_move(game_id)
        else:
            game = await engine.read(game_id, self._caller)
        rows = await writing.read_rows(engine.database, game_id, full=full or game.secrets_are_open)
        return await off_the_loop(
            partial(writing.write, rows, engine.clock.now(), reporter, MAX_FILE)
        )

    async def _prepare_to_move(self, game_id: int) -> Game:
        async with self._engine.act(game_id, self._caller) as action:
            game = action.game
            if not game.secrets_are_open:
                record_look(action, Look.EXPORT)
                game.export_key = game.export_key or action.chance.token()
                # Or its rolls could never be checked elsewhere.
                await rolling.renew(action, Stream.OPEN)
                game.entries_exported = game.entries
        return game

    async def take_in(self, data: bytes, check: reading.Check) -> int:
        """Import a full export, unless `check` refuses it in a worker. Returns its number."""
        engine, upload = self._engine, await off_the_loop(partial(reading.read, data, check))
        game, original_id, originals = upload.game, upload.game.id, []
        with suppress(Refused):  # Parse the original now, and not while holding the writer.
            await engine.read(original_id)
        async with (
            storing.staged(engine, self._caller, upload) as game_id,
            engine.adopt(self._caller, game, game_id) as action,
        ):
            if not game.secrets_are_open:
                originals = await storing.retire_originals(engine, action, original_id, upload)
            behind = max([0, *(each.game.steps - game.steps for each in originals)])
            await storing.take_over(action, upload)
            action.tell(Imported(action.actor.number, game.status is Status.GATHERING, behind))
            await stopping.go_on_without_the_erased(action)  # Since the original was retired.
            if game.seats_of(action.actor):  # He has had the file, with everyone's secrets.
                waits.ask_sealed_again(action, known_to=game.seat_parties(action.actor))
            awaited = tuple(p.number for p in game.people if game.seats_of(p) and not p.accepted)
            if awaited and game.status is Status.GATHERING:
                action.tell(Invited(awaited))
            open_if_gathered(action)
        for original in originals:
            engine.committed(original)
        return game.number
