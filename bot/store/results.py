"""Who won each of a server's finished games, and the totals of that."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, func, insert, select, update

from bot.store.database import Connection
from bot.store.schema import results

_RATED = results.c.points.is_not(None)


class Result(NamedTuple):
    """How a game ended for one side."""

    server_id: int
    number: int
    side: int
    kind: str
    title: str
    side_name: str
    won: bool
    points: int | None
    """What it added to the player's rating. None if the game was not rated."""
    user_id: int | None
    """None if it is credited to nobody, or he has been erased."""
    user_name: str


class PlayerRecord(NamedTuple):
    user_id: int
    name: str
    points: int
    won: int
    lost: int
    unrated_won: int
    unrated_lost: int


class ScenarioRecord(NamedTuple):
    """Each pair is by side."""

    title: str
    sides: tuple[str, str]
    wins: tuple[int, int]
    rated_wins: tuple[int, int]


async def add(tx: Connection, rows: Sequence[Result]) -> None:
    await tx.execute(insert(results), [row._asdict() for row in rows])


async def points_of(db: Connection, server_id: int, kind: str, user_id: int) -> int:
    his = select(func.sum(results.c.points)).where(results.c.user_id == user_id)
    return await db.scalar(his.where(_among(server_id, kind))) or 0


async def players(db: Connection, server_id: int, kind: str) -> list[PlayerRecord]:
    """Each under the name that he had in his latest game."""
    won = results.c.won
    totals = (
        select(
            results.c.user_id,
            func.max(results.c.number).label("latest"),
            func.coalesce(func.sum(results.c.points), 0),
            *(_count(rated & how) for rated in (_RATED, ~_RATED) for how in (won, ~won)),
        )
        .where(_among(server_id, kind), results.c.user_id.is_not(None))
        .group_by(results.c.user_id)
        .subquery()
    )
    _user_id, _latest, *figures = totals.c
    named = select(results.c.user_id, results.c.user_name, *figures).where(
        results.c.server_id == server_id,
        results.c.number == totals.c.latest,
        results.c.user_id == totals.c.user_id,
    )
    return [PlayerRecord(*row) for row in await db.execute(named)]


async def scenarios(db: Connection, server_id: int, kind: str) -> list[ScenarioRecord]:
    """Games are of one scenario if they have the same title and the same sides."""
    other = results.alias()
    scenario = (results.c.title, results.c.side_name, other.c.side_name)
    wins = (results.c.won, other.c.won)
    totals = (
        select(*scenario, *map(_count, wins), *(_count(won & _RATED) for won in wins))
        .where(_among(server_id, kind), results.c.side == 1, other.c.side == 2)
        .where(other.c.server_id == server_id, other.c.number == results.c.number)
        .group_by(*scenario)
    )
    return [
        ScenarioRecord(row[0], (row[1], row[2]), (row[3], row[4]), (row[5], row[6]))
        for row in await db.execute(totals)
    ]


async def forget_player(tx: Connection, user_id: int) -> None:
    """Take someone's id and name off his results. His opponents keep what they won and lost."""
    his = update(results).where(results.c.user_id == user_id)
    await tx.execute(his.values(user_id=None, user_name=""))


def _among(server_id: int, kind: str) -> ColumnElement[bool]:
    return (results.c.server_id == server_id) & (results.c.kind == kind)


def _count(condition: ColumnElement[Any]) -> ColumnElement[int]:
    return func.count().filter(condition)
