"""Exporting a game, and importing one."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from bot.engine.access.editing import record_look
from bot.engine.dice import rolling
from bot.engine.engine import Engine
from bot.engine.events import Imported, Invited, Look
from bot.engine.jobs import transfer
from bot.engine.model import Caller, Entry, Game, GameView, Status
from bot.engine.play import stopping, waits
from bot.engine.play.viewing import view_of
from bot.engine.rulings.seating import open_if_gathered
from bot.errors import Refused
from bot.i18n import _
from bot.json_text import read_document
from rules.dice.source import Stream


@dataclass(frozen=True)
class Exported:
    game: GameView
    log: list[Entry]
    text: str
    """The JSON file."""
    is_full: bool


class Files:
    def __init__(self, engine: Engine, caller: Caller) -> None:
        self._engine, self._caller = engine, caller

    async def export(self, game_id: int, *, full: bool) -> Exported:
        """A full export holds the secrets. So does any export of a game that is over."""
        async with self._engine.act(game_id, self._caller) as action:
            game = action.game
            if full and not game.secrets_are_open:
                record_look(action, Look.EXPORT)
                game.export_key = game.export_key or action.chance.token()
                # Or its rolls could never be checked elsewhere.
                await rolling.renew(action, Stream.OPEN)
                game.entries_exported = game.entries
            exported = await transfer.export(action, full=full or game.secrets_are_open)
        text = await asyncio.to_thread(exported.to_json)
        return Exported(view_of(game), exported.log, text, exported.game is not None)

    async def take_in(self, data: bytes, check: Callable[[GameView, list[Entry]], None]) -> int:
        """Import a full export, unless `check` refuses it. Returns the new game's number."""

        def read() -> tuple[transfer.Export, Game]:
            exported = read_document(data, transfer.CheckedExport)
            game = exported.resumable()
            try:
                check(view_of(game), exported.log)
            except Refused:
                raise
            except Exception:
                raise Refused(_("The file is damaged: its parts do not agree.")) from None
            return exported, game

        exported, game = await asyncio.to_thread(read)
        original_id, originals = game.id, []
        async with self._engine.adopt(self._caller, game) as action:
            if not game.secrets_are_open:
                originals = await transfer.retire_originals(
                    self._engine, action, original_id, exported
                )
            behind = max([0, *(each.game.steps - game.steps for each in originals)])
            await transfer.take_in(action, exported)
            action.tell(Imported(action.actor.number, game.status is Status.GATHERING, behind))
            await stopping.go_on_without_the_erased(action)  # Since the original was retired.
            if game.seats_of(action.actor):  # He has had the file, with everyone's secrets.
                waits.ask_sealed_again(action, known_to=game.seat_parties(action.actor))
            awaited = tuple(p.number for p in game.people if game.seats_of(p) and not p.accepted)
            if awaited and game.status is Status.GATHERING:
                action.tell(Invited(awaited))
            open_if_gathered(action)
        for original in originals:
            self._engine.committed(original)
        return game.number
