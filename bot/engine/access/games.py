"""One person's way in to the games."""

from collections.abc import AsyncIterator, Collection
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Any

from bot.engine.access import computer_turns, rematches
from bot.engine.access.drafts import Drafts
from bot.engine.access.editing import GameEdit
from bot.engine.access.files import Files
from bot.engine.access.founding import NewGame
from bot.engine.access.library import Library
from bot.engine.access.records import Records
from bot.engine.access.results import ResultsTable, results_table
from bot.engine.engine import Acting, Engine
from bot.engine.jobs import erasure, unreadable
from bot.engine.model import Caller, ClosedPost, Envelope, Game, GameView, Status
from bot.engine.play import past
from bot.engine.play.viewing import Sight, view_of
from bot.engine.rulings.deciding import Ruling
from bot.errors import Refused
from bot.i18n import _
from bot.store import games, outbox, servers
from rules.command import Command
from rules.table import Party
from rules.view import Viewer

Editing = AbstractAsyncContextManager[GameEdit]


class Games:
    def __init__(self, engine: Engine, caller: Caller) -> None:
        self._engine, self._caller = engine, caller
        self.drafts = Drafts(engine, caller.user_id)
        self.records = Records(engine, caller)
        self.files = Files(engine, caller)
        self.library = Library(engine, caller)

    async def view(self, game_id: int, *, standing_in: bool = False) -> GameView:
        return await self._seen(await self._engine.read(game_id, self._caller), standing_in)

    async def whole_view(self, game_id: int) -> GameView:
        """With all that the game has put away in its archive, which takes longer."""
        async with self._engine.database.read_at_one_moment() as db:
            game = await past.whole(db, await self._engine.read_in(db, game_id, self._caller))
        return await self._seen(game)

    async def here(self) -> list[games.Heading]:
        """The unfinished games of the caller's channel."""
        caller = self._caller
        async with self._engine.database.read() as db:
            return await games.in_channel(
                db, caller.channel_id, caller.user_id, Status.unfinished()
            )

    async def mine(self) -> list[GameView]:
        """The caller's unfinished games on every server, the most urgent first."""
        async with self._engine.database.read() as db:
            documents = await games.of_person(db, self._caller.user_id, Status.unfinished())
        return [await self._seen(game) for game in self._engine.loader.readable(documents)]

    async def listed(self, *, number: int | None = None) -> list[games.Listing]:
        """The server's games that the caller may know of. Another channel may be a private one."""
        caller = self._caller
        async with self._engine.database.read() as db:
            found = await games.listed(db, caller.place, caller.user_id, number=number)
        return [
            g for g in found if g.mine or g.channel_id == caller.channel_id or caller.manages_server
        ]

    async def results(self, kind: str, game_id: int | None = None) -> ResultsTable:
        """The server's table for a kind of game. In a DM, a game of his says which server."""
        return await results_table(self._engine, self._caller, kind, game_id)

    async def _seen(self, game: Game, standing_in: bool = False) -> GameView:
        return view_of(
            game,
            self._caller.user_id,
            manages=game.is_managed_by(self._caller),
            sight=Sight.STANDING_IN if standing_in else Sight.OWN,
            drafts=await self.drafts.in_game(game),
        )

    def editing(self, game_id: int, *, standing_in: bool = False) -> Editing:
        """Change a game. An exception, a refusal included, leaves it exactly as it was."""
        return self._editing(self._engine.act(game_id, self._caller), standing_in)

    async def wait_for_computer(self, game: GameView) -> tuple[GameView, list[ClosedPost]]:
        """Have the computer answer now, so that the caller's reply can show what it did.

        Returns the game after that, and the procedures that have ended meanwhile.
        """
        if not any(game.is_computers(prompt.to) for wait in game.waits for prompt in wait.owed):
            return game, []
        ended = await computer_turns.play(self._engine, self._caller, game.id)
        return await self.view(game.id), ended

    def channel_dice(self) -> Editing:
        """Change the channel's own dice, which the first roll there begins."""
        return self._editing(self._engine.channel_dice(self._caller))

    def founding(self, new: NewGame) -> Editing:
        """Begin a game in the caller's channel, and change it in the same transaction."""
        return self._editing(self._engine.found(self._caller, new.kind), new=new)

    @asynccontextmanager
    async def _editing(
        self, acting: Acting, standing_in: bool = False, new: NewGame | None = None
    ) -> AsyncIterator[GameEdit]:
        async with acting as action:
            if new:
                new.set_up(action.game, self._caller)
            if new and new.rematch_of:
                await rematches.follow(self._engine, action, new.rematch_of)
            if new and new.opening:
                action.tell(new.opening)
            drafts = await self.drafts.in_game(action.game)
            yield GameEdit(action, drafts, Sight.STANDING_IN if standing_in else Sight.OWN)

    async def try_out(self, game_id: int, ruling: Ruling) -> None:
        """Refuse now a ruling that would be refused later. It changes nothing."""
        engine = self._engine
        async with engine.database.read() as db:
            ruling.check(await engine.locked(db, game_id, self._caller))

    async def rehearse(self, game_id: int, command: Command) -> Any:
        """Return the receipt that a command would give, or refuse it now. It changes nothing."""
        async with self._engine.database.read() as db:
            game = await self._engine.read_in(db, game_id, self._caller)
        by = Viewer((await self._seen(game)).parties)
        return command.apply(game.state, by, game.context()).receipt

    async def undelivered(self) -> dict[int, list[tuple[Party, str]]]:
        """By game of this server, the recipient and the cause of each message that has failed."""
        async with self._engine.database.read() as db:
            troubled = await outbox.troubled(db, self._caller.place)
        return {
            game_id: [(Envelope.load(message).to, cause) for message, cause in messages]
            for game_id, messages in troubled.items()
        }

    async def set_aside(self, game_id: int) -> None:
        """End a game that cannot be read."""
        await unreadable.set_aside(self._engine, game_id, self._caller)

    async def erase_me(self) -> int:
        """Return how many games held the caller."""
        return await erasure.erase(self._engine, self._caller.user_id)

    async def require_umpire_role(self, role_ids: Collection[int] | None = None) -> None:
        """Check the caller's roles, or those given. Until a role is named, anyone may umpire."""
        caller = self._caller
        async with self._engine.database.read() as db:
            role_id = await servers.umpire_role(db, caller.place)
        if role_id is None or (role_ids is None and caller.manages_server):
            return
        if role_id not in (caller.role_ids if role_ids is None else role_ids):
            raise Refused(
                _(
                    "On this server an umpire needs the role <@&{role}>. Ask someone who "
                    "manages the server for it.",
                    role=role_id,
                )
            )

    async def set_umpire_role(self, role_id: int | None) -> None:
        if not self._caller.manages_server:
            raise Refused(_("Only someone who manages the server can decide that."))
        async with self._engine.database.write() as tx:
            await servers.set_umpire_role(tx, self._caller.place, role_id)
