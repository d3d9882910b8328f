"""One person's way in to the scenarios that his server keeps."""

import unicodedata

from bot.engine.engine import Engine
from bot.engine.model import Caller
from bot.errors import Refused
from bot.i18n import _
from bot.limits import PERSON_SCENARIOS, SERVER_SCENARIOS
from bot.store import library, servers
from bot.store.database import Connection
from bot.store.library import Saved


class TitleTaken(Refused):
    """The library has another scenario with this title."""

    def __init__(self, holder: Saved) -> None:
        super().__init__(
            _("The library has another scenario with that title. Give yours a title of its own.")
        )
        self.holder = holder


class Library:
    """Every member may read it and add to it. No two scenarios in it share a title."""

    def __init__(self, engine: Engine, caller: Caller) -> None:
        self._engine, self._caller = engine, caller

    async def listed(self) -> list[Saved]:
        """In the order of their titles."""
        async with self._engine.database.read() as db:
            found = await library.listed(db, self._caller.place)
        return sorted(found, key=lambda saved: _folded(saved.title))

    async def read(self, key: str) -> tuple[Saved, str]:
        """A scenario and its text. Refuses if it has been deleted."""
        async with self._engine.database.read_at_one_moment() as db:
            saved = await self._find(db, key)
            return saved, await library.source(db, self._caller.place, key) or ""

    def may_change(self, saved: Saved) -> bool:
        return self._caller.manages_server or saved.saver_id == self._caller.user_id

    async def save(self, title: str, text: str) -> Saved:
        """Add a scenario. One that is there already, to the letter, is left as it is."""
        caller = self._caller
        async with self._engine.database.write() as tx:
            found = await library.listed(tx, caller.place)
            if holder := _with_title(found, title):
                if await library.source(tx, caller.place, holder.key) == text:
                    return holder
                raise TitleTaken(holder)
            SERVER_SCENARIOS.check(len(found) + 1)
            PERSON_SCENARIOS.check(sum(each.saver_id == caller.user_id for each in found) + 1)
            saved = Saved(self._engine.chance.token(), title, caller.user_id, caller.name)
            await servers.ensure(tx, caller.place, is_dm=not caller.server_id)
            await library.put(tx, caller.place, saved, text)
        return saved

    async def replace(self, key: str, title: str, text: str) -> Saved:
        """Give a scenario a new title and text. It stays its saver's."""
        async with self._engine.database.write() as tx:
            saved = (await self._changeable(tx, key))._replace(title=title)
            holder = _with_title(await library.listed(tx, self._caller.place), title)
            if holder and holder.key != key:
                raise TitleTaken(holder)
            await library.put(tx, self._caller.place, saved, text)
        return saved

    async def delete(self, key: str) -> Saved:
        async with self._engine.database.write() as tx:
            saved = await self._changeable(tx, key)
            await library.remove(tx, self._caller.place, key)
        return saved

    async def _find(self, db: Connection, key: str) -> Saved:
        for saved in await library.listed(db, self._caller.place):
            if saved.key == key:
                return saved
        raise Refused(_("That scenario is no longer in this server's library."))

    async def _changeable(self, tx: Connection, key: str) -> Saved:
        saved = await self._find(tx, key)
        if not self.may_change(saved):
            raise Refused(
                _("Only whoever saved it, or someone who manages the server, can change it.")
            )
        return saved


def _with_title(found: list[Saved], title: str) -> Saved | None:
    return next((each for each in found if _folded(each.title) == _folded(title)), None)


def _folded(title: str) -> str:
    """A title without its capitals and accents, so that Éylau and eylau are one."""
    letters = unicodedata.normalize("NFKD", title.casefold())
    return "".join(each for each in letters if not unicodedata.combining(each))
