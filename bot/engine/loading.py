"""Turning stored documents into games, without parsing the same one twice."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from cachetools import LRUCache

from bot.engine.model import Game
from bot.errors import Refused, log_unexpected
from bot.i18n import _

REMEMBERED = 2 * 2**20
"""The length, in all, of the documents whose games are kept in memory."""
_LONG = 200_000


class Unreadable(Refused):
    """A stored game cannot be loaded. It is left as it is, for whoever hosts the bot to mend."""

    def __init__(self, game_id: int, reference: str) -> None:
        super().__init__(
            _(
                "I cannot read that game. Nothing of it has been deleted, and whoever hosts me can "
                "find the cause in the log as `{reference}`.",
                reference=reference,
            )
        )
        self.game_id = game_id


class Loader:
    """The games that it returns are shared. Whoever would change one must copy it."""

    def __init__(self) -> None:
        self._known = LRUCache[int, tuple[str, Game]](REMEMBERED, lambda known: len(known[0]))

    def remember(self, document: str, game: Game) -> None:
        with suppress(ValueError):  # It is too large to keep.
            self._known[game.id] = document, game

    def is_slow_to_load(self, game_id: int, document: str) -> bool:
        known = self._known.get(game_id)
        return len(document) > _LONG and not (known and known[0] == document)

    def load(self, game_id: int, document: str) -> Game:
        known = self._known.get(game_id)
        if known and known[0] == document:
            return known[1]
        try:
            game = Game.load(document)
        except ValueError as error:
            raise Unreadable(game_id, log_unexpected(error, f"reading game {game_id}")) from None
        self.remember(document, game)
        return game

    def readable(self, documents: Mapping[int, str]) -> Iterator[Game]:
        """Load these games, by id. One that cannot be read is left out, and harms no other."""
        for game_id, document in documents.items():
            with suppress(Unreadable):
                yield self.load(game_id, document)
