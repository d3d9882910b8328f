"""What is kept of a game outside its document: its archive, and the snapshots for rollback."""

from collections.abc import Sequence

from bot.engine.model import Game, PublicGame, Saved, Snapshot, Step
from bot.store import archive, snapshots
from bot.store.database import Connection
from rules.state import GameState


async def put_away(tx: Connection, game: Game) -> None:
    """Move to the archive what the game's state has outgrown."""
    if game.state is None:
        return
    game.state, parts = game.state.put_away()
    if parts:
        await archive.add(tx, game.id, game.archived, [Saved(value=each).dump() for each in parts])
        game.archived += len(parts)


async def whole(db: Connection, game: Game) -> Game:
    """A copy of the game, for reading, whose state has all that it has put away."""
    return with_archive(game, await archive.read(db, game.id, game.archived))


def with_archive(game: Game, documents: Sequence[str]) -> Game:
    state = game.state and game.state.with_archive([Saved.load(each).value for each in documents])
    return game.model_copy(update={"state": state, "archived": 0})


async def keep_snapshot(tx: Connection, game: Game, snapshot: Snapshot) -> None:
    state = Saved(value=snapshot.state).dump() if snapshot.state else None
    document = snapshot.model_copy(update={"state": None}).dump()
    await snapshots.add(tx, game.id, snapshot.number, document, state)


async def read_snapshot(db: Connection, game: PublicGame, step: int) -> Snapshot:
    snapshot = Snapshot.load(await snapshots.read(db, game.id, step))
    if document := await snapshots.state_before(db, game.id, step):
        state = Saved.load(document).value
        assert isinstance(state, GameState)
        snapshot.state = state
    return snapshot


async def read_steps(db: Connection, game: PublicGame, numbers: Sequence[int]) -> list[Step]:
    """Oldest first."""
    return [Step.load(await snapshots.read(db, game.id, number)) for number in sorted(numbers)]


def out_of_reach(game: PublicGame) -> tuple[int, tuple[int, ...]]:
    """What no rollback can reach: the steps before the first number, and those listed."""
    return (game.steps + 1, ()) if game.is_over else (game.first_step, tuple(game.undone))
