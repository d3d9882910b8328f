"""Checking an uploaded export, and turning it into rows. A worker does this."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from bot.engine.dice import rolling
from bot.engine.formats.codec import decode
from bot.engine.jobs.transfer.layout import Export, checksum
from bot.engine.model import CHANNEL_DICE, Entry, Game, GameView, Saved
from bot.engine.play.viewing import view_of
from bot.errors import Refused
from bot.i18n import _
from bot.json_text import read_json, validating
from bot.packed import PackedList
from rules.dice.audit import audit
from rules.dice.chain import Link
from rules.dice.source import Stream

Check = Callable[[GameView, Iterable[Entry]], None]
"""Raises if a game or its log cannot be shown."""


@dataclass(frozen=True)
class Upload:
    """A sound export, as it will be stored."""

    game: Game
    exported_at: datetime
    log: PackedList
    links: dict[Stream, PackedList]
    archive: PackedList
    pictures: dict[str, bytes]
    times: dict[int, float]
    """When each entry was made, by number, which tells it from that of another copy."""


def read(data: bytes, check: Check) -> Upload:
    """Read a full export, or refuse it with the cause."""
    exported, log, links = _opened(data)
    game = _resumable(exported, links)
    rows, times = PackedList(), dict[int, float]()

    def entries() -> Iterator[Entry]:
        items = iter(log)  # None is kept in a variable, since one can take many MiB.
        for index in range(len(log)):
            with validating("log", index):
                entry = Entry.model_validate(next(items))
            if entry.number < 1 or entry.number != game.entries - len(log) + 1 + index:
                raise _disagreement()
            rows.extend([entry.row()])
            times[entry.number] = entry.at.timestamp()
            yield entry
            del entry

    with _refusing_the_unexpected():
        check(view_of(game), unread := entries())
        assert next(unread, None) is None, "the check reads the whole log"
        game.state, parts = game.state.put_away() if game.state else (None, ())
    game.archived = len(parts)
    return Upload(
        game,
        exported.exported_at,
        rows,
        {
            stream: PackedList((link.number, rolling.document_of(link)) for link in each)
            for stream, each in links.items()
        },
        PackedList(Saved(value=part).dump() for part in parts),
        exported.pictures,
        times,
    )


@dataclass(frozen=True)
class _Links:
    """A stream's rolls, parsed one at a time on each reading."""

    stream: Stream
    items: PackedList

    def __iter__(self) -> Iterator[Link]:
        for index, item in enumerate(self.items):
            with validating("dice", self.stream, "links", index):
                link = decode(item, Link)
            yield link


def _opened(data: bytes) -> tuple[Export, PackedList, dict[Stream, _Links]]:
    found = read_json(data)
    if "log" not in found:
        raise Refused(_("That is a record of dice, not a game. Use the file from `/game export`."))
    with _refusing_the_unexpected():
        if found.get("checksum") != checksum(found):
            raise Refused(_("The file is damaged: it has been changed since it was exported."))
        log = _taken(found, "log")
        links = {each: _Links(each, _taken(found["dice"][each], "links")) for each in Stream}
        with validating():
            return Export.model_validate(found), log, links


def _taken(parent: dict[str, Any], key: str) -> PackedList:
    """Take a long list out of the JSON, so that the rest can be validated without it."""
    items, parent[key] = parent[key], []
    if not isinstance(items, PackedList):
        raise _disagreement()
    return items


def _resumable(exported: Export, links: dict[Stream, _Links]) -> Game:
    game = exported.game
    if game is None or game.kind == CHANNEL_DICE:
        raise Refused(_("That export leaves out the secrets. An umpire must make a full one."))
    audited = {each: audit(each, exported.dice[each], links[each]).chain for each in Stream}
    people, sides = range(1, len(game.people) + 1), range(1, len(game.sides) + 1)
    user_ids = [person.user_id for person in game.people if person.user_id]
    consistent = (
        audited == game.chains
        and [person.number for person in game.people] == list(people)
        and len(set(user_ids)) == len(user_ids)
        and all(seat.side in sides and seat.holder in (None, *people) for seat in game.seats)
    )
    if not consistent:
        raise _disagreement()
    return game


def _disagreement() -> Refused:
    return Refused(_("The file is damaged: its parts do not agree."))


@contextmanager
def _refusing_the_unexpected() -> Iterator[None]:
    """A forged file can break any code that trusts a stored game."""
    try:
        yield
    except (Refused, MemoryError):
        raise
    except Exception:
        raise _disagreement() from None
