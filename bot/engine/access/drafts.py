"""What one person is composing on a panel or a form. It is no part of any game."""

import json
from typing import Annotated, TypeVar

from bot.engine.engine import Engine
from bot.engine.formats.codec import Tagged
from bot.engine.formats.documents import Document
from bot.engine.model import Game
from bot.errors import Refused
from bot.i18n import _
from bot.limits import PERSON_DRAFTS, PERSON_DRAFTS_SIZE
from bot.store import drafts
from bot.store.database import Connection
from rules.value import Value

V = TypeVar("V", bound=Value)


class SavedDraft(Document, stored_as="games.Draft"):
    draft: Annotated[Value, Tagged]


class Drafts:
    """A draft is found by a token that its buttons carry, or by a name within a game."""

    def __init__(self, engine: Engine, user_id: int) -> None:
        self._engine, self._user_id = engine, user_id

    async def save(self, draft: Value, token: str = "", *, game_id: int | None = None) -> str:
        """Return the draft's token, which is a new one unless given."""
        token, document = token or self._engine.chance.token(), SavedDraft(draft=draft).dump()
        async with self._engine.database.write() as tx:
            await self._store(tx, token, document, game_id)
        return token

    async def save_latest(self, draft: Value, series: str) -> str:
        """Save a draft in place of his last in this series, whose buttons then stop working."""
        token, document = f"{series}.{self._engine.chance.token()}", SavedDraft(draft=draft).dump()
        async with self._engine.database.write() as tx:
            await drafts.remove_series(tx, self._user_id, f"{series}.")
            await self._store(tx, token, document, None)
        return token

    async def _store(self, tx: Connection, token: str, document: str, game_id: int | None) -> None:
        now = self._engine.clock.now().timestamp()
        await drafts.save(tx, token, self._user_id, now, document, game_id)
        if game_id is None:  # Nothing may keep him from answering in a game.
            count, length = await drafts.totals(tx, self._user_id)
            PERSON_DRAFTS.check(count)
            PERSON_DRAFTS_SIZE.check(length)

    async def find(self, token: str, kind: type[V]) -> V | None:
        async with self._engine.database.read() as db:
            document = await drafts.read(db, token, self._user_id)
        if document is None:
            return None
        data = json.loads(document)
        if "format" not in data:  # Format 1 stored a draft bare.
            data = {"format": 1, "draft": {"type": kind.stored_as, "value": data}}
        draft = SavedDraft.model_validate(data).draft
        return draft if isinstance(draft, kind) else None

    async def load(self, token: str, kind: type[V]) -> V:
        draft = await self.find(token, kind)
        if draft is None:
            raise used_up()
        return draft

    async def in_game(self, game: Game) -> dict[str, Value]:
        """His drafts by name, if the game has panels that show them."""
        if not game.has_private_work:
            return {}
        async with self._engine.database.read() as db:
            documents = await drafts.in_game(db, self._user_id, game.id)
        return {
            token.removeprefix(token_in(game.id, self._user_id, "")): SavedDraft.load(
                document
            ).draft
            for token, document in documents.items()
        }


def token_in(game_id: int, user_id: int, name: str) -> str:
    """The token of a person's draft that has a name within a game."""
    return f"{game_id}/{user_id}/{name}"


def used_up() -> Refused:
    return Refused(
        _(
            "That panel has been used, or has expired. Nothing has changed. Open it afresh, "
            "with its command or from `/play`."
        )
    )
