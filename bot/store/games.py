"""Games, each kept as one document."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypedDict

from sqlalchemy import ColumnElement, bindparam, delete, exists, func, insert, select, update

from bot.store.database import Connection
from bot.store.schema import games, outbox, people


class GameRow(TypedDict):
    server_id: int
    number: int
    channel_id: int
    kind: str
    name: str
    status: str
    one_off: bool
    wake_at: float | None
    document: str


class Listing(NamedTuple):
    id: int
    number: int
    channel_id: int
    kind: str
    name: str
    status: str
    mine: bool


class Place(NamedTuple):
    has_place: bool
    """Whether he has a seat or umpires."""
    accepted: bool


class Heading(NamedTuple):
    """Enough of an unfinished game for one person to find it by."""

    id: int
    number: int
    kind: str
    one_off: bool
    has_place: bool
    accepted: bool

    @property
    def is_mine(self) -> bool:
        return self.has_place and self.accepted


HIDDEN = "hidden"
"""The status of a row that only holds an id, while a game's parts are imported or deleted."""

_THIS = games.c.id == bindparam("game")

_READ = select(games.c.document).where(_THIS)
_SAVE = update(games).where(_THIS)


async def add(tx: Connection, game_id: int, row: GameRow) -> None:
    await tx.execute(insert(games), {"id": game_id, **row})


async def reserve(tx: Connection, game_id: int, server_id: int) -> None:
    """Hold an id. The row is in no channel, and its number is below any that a game has."""
    lowest = await tx.scalar(select(func.min(games.c.number)).where(games.c.server_id == server_id))
    row = GameRow(
        server_id=server_id,
        number=min(lowest or 0, 0) - 1,
        channel_id=0,
        kind="",
        name="",
        status=HIDDEN,
        one_off=False,
        wake_at=None,
        document="",
    )
    await add(tx, game_id, row)


async def hide_if_only_his(tx: Connection, game_id: int, user_id: int) -> bool:
    """If a game has nobody else, empty its row and drop its messages, and say so."""
    if list(await tx.scalars(select(people.c.user_id).where(people.c.game_id == game_id))) != [
        user_id
    ]:
        return False
    await overwrite(tx, game_id, status=HIDDEN, channel_id=0, wake_at=None, document="")
    await remove_person(tx, game_id, user_id)
    await tx.execute(delete(outbox).where(outbox.c.game_id == game_id))
    return True


async def is_hidden(db: Connection, game_id: int) -> bool:
    return bool(await db.scalar(select(games.c.status).where(games.c.id == game_id)) == HIDDEN)


async def read(db: Connection, game_id: int) -> str | None:
    document: str | None = await db.scalar(_READ, {"game": game_id})
    return document


async def save(tx: Connection, game_id: int, row: GameRow) -> None:
    """Update a game, leaving out its server and number: they never change, and are indexed."""
    changing = {key: value for key, value in row.items() if key not in ("server_id", "number")}
    await tx.execute(_SAVE, {"game": game_id, **changing})


async def note_places(
    tx: Connection, game_id: int, before: Mapping[int, Place], now: Mapping[int, Place]
) -> None:
    """Record what has changed of each user's place in a game."""
    for user_id, place in now.items():
        if user_id not in before:
            await tx.execute(
                insert(people), {"game_id": game_id, "user_id": user_id} | place._asdict()
            )
        elif place != before[user_id]:
            his = (people.c.game_id == game_id) & (people.c.user_id == user_id)
            await tx.execute(update(people).where(his), place._asdict())


async def listed(
    db: Connection, server_id: int, user_id: int, *, number: int | None = None
) -> list[Listing]:
    """A server's games, newest first."""
    mine = exists().where(people.c.game_id == games.c.id, people.c.user_id == user_id)
    found = select(*(games.c[name] for name in Listing._fields[:-1]), mine).where(
        games.c.server_id == server_id, games.c.status != HIDDEN
    )
    if number is not None:
        found = found.where(games.c.number == number)
    return [Listing._make(row) for row in await db.execute(found.order_by(games.c.number.desc()))]


def _in_channel(channel_id: int, statuses: Iterable[str]) -> ColumnElement[bool]:
    return (games.c.channel_id == channel_id) & games.c.status.in_(statuses)


async def in_channel(
    db: Connection, channel_id: int, user_id: int, statuses: Iterable[str]
) -> list[Heading]:
    his = (people.c.game_id == games.c.id) & (people.c.user_id == user_id)
    found = (
        select(games.c.id, games.c.number, games.c.kind, games.c.one_off)
        .add_columns(people.c.has_place.is_(True), people.c.accepted.is_(True))
        .outerjoin(people, his)
        .where(_in_channel(channel_id, statuses))
    )
    return list(map(Heading._make, await db.execute(found.order_by(games.c.number))))


async def id_in_channel(
    db: Connection, channel_id: int, kind: str, statuses: Iterable[str]
) -> int | None:
    found = select(games.c.id).where(_in_channel(channel_id, statuses), games.c.kind == kind)
    game_id: int | None = await db.scalar(found)
    return game_id


async def count_on_server(
    db: Connection, server_id: int, statuses: Iterable[str], *, but_for_kind: str
) -> int:
    found = select(func.count()).where(games.c.server_id == server_id, games.c.kind != but_for_kind)
    return await db.scalar(found.where(games.c.status.in_(statuses))) or 0


async def count_played_by(db: Connection, user_id: int, statuses: Iterable[str]) -> int:
    """Count the games in which he has accepted a place. Others' invitations do not count."""
    found = (
        select(func.count())
        .select_from(people.join(games))
        .where(people.c.user_id == user_id, people.c.has_place, people.c.accepted)
    )
    return await db.scalar(found.where(games.c.status.in_(statuses))) or 0


async def due(db: Connection, now: float) -> list[int]:
    found = select(games.c.id).where(games.c.wake_at <= now).order_by(games.c.wake_at)
    return list(await db.scalars(found))


async def next_wake(db: Connection, after: float) -> float | None:
    when: float | None = await db.scalar(
        select(func.min(games.c.wake_at)).where(games.c.wake_at > after)
    )
    return when


async def ids_with_status(db: Connection, statuses: Iterable[str]) -> list[int]:
    return list(await db.scalars(select(games.c.id).where(games.c.status.in_(statuses))))


async def of_person(db: Connection, user_id: int, statuses: Iterable[str]) -> dict[int, str]:
    """The documents of a person's games, nearest deadline first."""
    found = (
        select(games.c.id, games.c.document)
        .join(people)
        .where(people.c.user_id == user_id, games.c.status.in_(statuses))
    )
    return {
        row.id: row.document
        for row in await db.execute(found.order_by(games.c.wake_at.nulls_last(), games.c.number))
    }


async def ids_of_person(db: Connection, user_id: int) -> list[int]:
    return list(await db.scalars(select(people.c.game_id).where(people.c.user_id == user_id)))


async def remove_person(tx: Connection, game_id: int, user_id: int) -> None:
    await tx.execute(delete(people).where(people.c.game_id == game_id, people.c.user_id == user_id))


async def remove_if_deserted(tx: Connection, game_id: int) -> None:
    await tx.execute(
        delete(games).where(games.c.id == game_id, ~exists().where(people.c.game_id == game_id))
    )


async def server_of(db: Connection, game_id: int) -> int | None:
    server_id: int | None = await db.scalar(select(games.c.server_id).where(games.c.id == game_id))
    return server_id


async def overwrite(tx: Connection, game_id: int, **columns: object) -> None:
    """Change some columns of a game, without loading its document."""
    await tx.execute(update(games).where(games.c.id == game_id).values(**columns))
