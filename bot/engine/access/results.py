"""One person's way in to a server's table of results."""

from dataclasses import dataclass

from bot.engine.engine import Engine
from bot.engine.model import Caller
from bot.store import results
from bot.store.results import PlayerRecord, ScenarioRecord


@dataclass(frozen=True)
class ResultsTable:
    players: list[PlayerRecord]
    """Those with a rating first, from the highest."""
    scenarios: list[ScenarioRecord]
    """The most played first."""


async def results_table(
    engine: Engine, caller: Caller, kind: str, game_id: int | None
) -> ResultsTable:
    """The table of the caller's server. In a DM, that of the game, which must be one of his."""
    place = caller.place
    if game_id and not caller.server_id:
        place = (await engine.read(game_id, caller)).server_id
    async with engine.database.read_at_one_moment() as db:
        players = await results.players(db, place, kind)
        scenarios = await results.scenarios(db, place, kind)
    return ResultsTable(
        sorted(players, key=lambda p: (not p.won + p.lost, -p.points, p.name, p.user_id)),
        sorted(scenarios, key=lambda each: (-sum(each.wins), each.title, each.sides)),
    )
