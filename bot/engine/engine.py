"""Opens each game's transactions, and tells its listeners after each commit."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from bot.chance import Chance
from bot.clock import Clock
from bot.engine.dice import rolling
from bot.engine.loading import Loader
from bot.engine.model import CHANNEL_DICE, Caller, Game, Status
from bot.engine.play.action import Action, row_of
from bot.engine.rulings.deciding import lapse_dead_motions
from bot.errors import Refused
from bot.i18n import _
from bot.limits import PERSON_GAMES, SERVER_GAMES
from bot.store import games, servers
from bot.store.database import Connection, Database
from rules.dice.source import Stream

Acting = AbstractAsyncContextManager[Action]

_BREATH = 0.03
"""Seconds around the parsing of a very large game, in which other people's clicks are finished."""


class Engine:
    def __init__(self, database: Database, clock: Clock, chance: Chance) -> None:
        self.database, self.clock, self.chance = database, clock, chance
        self.loader = Loader()
        self.thinking: set[int] = set()
        """The games for which the computer is working out an answer."""
        self.before_action: list[Callable[[Action], Awaitable[None]]] = []
        self.after_commit: list[Callable[[Action], None]] = []

    async def read(self, game_id: int, caller: Caller | None = None) -> Game:
        """Load a game to look at, for someone on its server or for one of its own people."""
        async with self.database.read() as db:
            document = await games.read(db, game_id)
        if document and self.loader.is_slow_to_load(game_id, document):
            await asyncio.sleep(_BREATH)
            self.loader.load(game_id, document)
            await asyncio.sleep(_BREATH)
        return self._visible(game_id, document, caller)

    async def read_in(self, db: Connection, game_id: int, caller: Caller | None = None) -> Game:
        return self._visible(game_id, await games.read(db, game_id), caller)

    def _visible(self, game_id: int, document: str | None, caller: Caller | None) -> Game:
        game = self.loader.load(game_id, document) if document else None
        if game and (not caller or caller.server_id == game.server_id or game.find(caller.user_id)):
            return game
        raise Refused(
            _("There is no such game here: it may have been deleted. `/play` shows your games.")
        )

    def act(self, game_id: int, caller: Caller | None = None) -> Acting:
        """Change a game. An exception, a refusal included, leaves it exactly as it was."""
        return self._acting(lambda tx: self.locked(tx, game_id, caller))

    def found(self, caller: Caller, kind: str) -> Acting:
        """Begin a game in the caller's channel, and act on it in the same transaction."""
        return self._acting(lambda tx: self._new_game(tx, caller, kind))

    def adopt(self, caller: Caller, game: Game, reserved_id: int) -> Acting:
        """Like `found`, for a game that comes from elsewhere."""

        async def begin(tx: Connection) -> Action:
            action = await self._housed(tx, caller, game, reserved_id)
            await games.overwrite(tx, game.id, number=game.number)
            return action

        return self._acting(begin)

    def channel_dice(self, caller: Caller) -> Acting:
        """Act on the channel's own dice, which the first roll there begins."""

        async def begin(tx: Connection) -> Action:
            known = await games.id_in_channel(
                tx, caller.channel_id, CHANNEL_DICE, Status.unfinished()
            )
            if known is None:
                return await self._new_game(tx, caller, CHANNEL_DICE)
            action = await self.locked(tx, known, caller)
            action.game.locale = caller.server_locale  # Nobody umpires it, to choose another.
            return action

        return self._acting(begin)

    @asynccontextmanager
    async def _acting(
        self, begin: Callable[[Connection], Awaitable[Action]]
    ) -> AsyncIterator[Action]:
        async with self.database.write() as tx:
            action = await begin(tx)
            for prepare in self.before_action:
                await prepare(action)
            yield action
            lapse_dead_motions(action)
            await action.save()
            if not any(person.user_id for person in action.game.people):
                # In the same transaction, or its messages would be on their way as it went.
                await games.remove_if_deserted(tx, action.game.id)
                await servers.forget_dm(tx, action.game.server_id)
        self.committed(action)

    def committed(self, action: Action) -> None:
        self.loader.remember(action.document, action.game)
        for listener in self.after_commit:
            listener(action)

    async def locked(self, tx: Connection, game_id: int, caller: Caller | None = None) -> Action:
        """Load a game for changing. Writes take turns, so it is safe until the commit."""
        game = (await self.read_in(tx, game_id, caller)).model_copy(deep=True)
        return Action(tx, game, caller, self.clock.now(), self.chance)

    async def _new_game(self, tx: Connection, caller: Caller, kind: str) -> Action:
        game = Game(
            id=0, server_id=0, channel_id=0, number=0, kind=kind, locale=caller.server_locale
        )
        action = await self._housed(tx, caller, game, self.chance.id())
        await games.add(tx, game.id, row_of(game))
        action.game.accept(action.actor)
        await rolling.seal(action, *Stream)
        return action

    async def _housed(self, tx: Connection, caller: Caller, game: Game, game_id: int) -> Action:
        if game.kind != CHANNEL_DICE:  # Which never ends, and of which a channel has only one.
            unfinished = Status.unfinished()
            here = await games.count_on_server(
                tx, caller.place, unfinished, but_for_kind=CHANNEL_DICE
            )
            SERVER_GAMES.check(here + 1)
            PERSON_GAMES.check(await games.count_played_by(tx, caller.user_id, unfinished) + 1)
        game.id, game.server_id, game.channel_id = game_id, caller.place, caller.channel_id
        game.number = await servers.next_game_number(tx, caller.place, is_dm=not caller.server_id)
        return Action(tx, game, caller, self.clock.now(), self.chance, is_new=True)
