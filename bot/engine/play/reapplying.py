"""Which of the commands given since a step a rollback keeps, and which it must drop."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from bot.engine.events import Commanded, WorkLeftBehind, WorkUndone
from bot.engine.model import Entry, Game, Prompt, Snapshot
from bot.engine.play import waits
from bot.engine.play.action import Action
from bot.store import entries
from bot.store.database import Connection
from rules.command import Command
from rules.refusals import Refusal
from rules.state import GameState
from rules.table import EVERYONE, Party
from rules.view import Context, Viewer


@dataclass
class Reapplied:
    state: GameState | None
    """With every command that is kept."""
    dropped: list[tuple[Entry, Commanded]] = field(default_factory=list)


async def reapply(db: Connection, game: Game, before: Snapshot) -> Reapplied:
    """Apply the later commands to a snapshot's state again, in order. It changes nothing."""
    locked = frozenset[str]().union(*(running.procedure.locks() for running in before.running))
    # Whoever has conceded since gave his commands while he still could.
    context = replace(game.context(), locked=locked, conceded=frozenset())
    done, broken = Reapplied(before.state), set[str]()
    for entry in map(Entry.load, await entries.edits_after(db, game.id, before.entries or 0)):
        [logged] = entry.events
        assert isinstance(logged, Commanded)
        if entry.undone or logged.command.outside_play:
            continue
        scope = logged.command.scope()
        state = None if scope in broken else _again(logged, done.state, context)
        if state is not None:
            done.state = state
            continue
        done.dropped.append((entry, logged))
        if logged.made:  # A later command that names it would now name something else.
            broken.add(scope)
    return done


def _again(logged: Commanded, state: GameState | None, context: Context) -> GameState | None:
    """Return the state after the command, or None if it no longer means what it did."""
    command = logged.command
    if command.part_of_ruling or state is None or command.period(state) != logged.period:
        return None
    try:
        applied = command.apply(state, Viewer(frozenset(logged.parties)), context)
    except Refusal:
        return None
    return applied.state if applied.made == logged.made else None


async def report_dropped(action: Action, dropped: Sequence[tuple[Entry, Commanded]]) -> None:
    """Mark the dropped commands in the log, tell their owners, and reopen the owners' locks."""
    game, by_owner = action.game, defaultdict[Party, list[Command]](list)
    for entry, logged in dropped:
        owners: set[Party] = set()
        for marked in await _entries_of(action, entry, logged):
            marked.undone, owners = True, owners | set(marked.audience) - {EVERYONE}
            await entries.rewrite(action.tx, game.id, marked.number, marked.dump())
        for owner in () if logged.command.part_of_ruling else sorted(owners):
            by_owner[owner].append(logged.command)
    for owner, commands in by_owner.items():
        action.tell(WorkUndone(tuple(commands)), owner)
    losers = {person.number for owner in by_owner for person in game.addresses(owner).values()}

    def has_lost_work(prompt: Prompt) -> bool:
        people = game.addresses(prompt.question.to).values()
        return prompt.question.locks_work and any(each.number in losers for each in people)

    waits.reopen(action, has_lost_work)


async def report_left_behind(
    action: Action, was_exported: Callable[[Entry], bool], after: int = 0
) -> None:
    """Tell the owner of each command that is not in the export from which the game goes on."""
    by_owner = defaultdict[Party, list[Command]](list)
    for entry in map(Entry.load, await entries.edits_after(action.tx, action.game.id, after)):
        [logged] = entry.events
        assert isinstance(logged, Commanded)
        if not (entry.undone or was_exported(entry)):
            told = await _entries_of(action, entry, logged)
            for owner in sorted({party for each in told for party in each.audience} - {EVERYONE}):
                by_owner[owner].append(logged.command)
    for owner, commands in by_owner.items():
        action.tell(WorkLeftBehind(tuple(commands)), owner)


async def _entries_of(action: Action, entry: Entry, logged: Commanded) -> list[Entry]:
    """The reports that a command caused, and then its own entry."""
    numbers = range(entry.number - logged.reports, entry.number + 1)
    return [Entry.load(await entries.read(action.tx, action.game.id, each)) for each in numbers]
