"""Taking a game back to how it stood before a step. The log and the dice record keep it all."""

from collections.abc import Sequence

from bot.engine.dice import kept_rolls
from bot.engine.model import Closing, PublicGame, Running, Snapshot, Step
from bot.engine.play import procedures, reapplying, stopping, waits
from bot.engine.play.action import Action
from bot.store import snapshots
from bot.store.database import Connection


async def read_steps(db: Connection, game: PublicGame, numbers: Sequence[int]) -> list[Step]:
    """Read steps, oldest first, and one at a time: many snapshots would not fit in memory."""
    return [Step.load(await snapshots.read(db, game.id, number)) for number in sorted(numbers)]


async def roll_back(action: Action, first: int, *, dice_stand: bool) -> None:
    """Undo every step from `first` on, and keep the later commands that still hold."""
    game = action.game
    steps = await read_steps(action.tx, game, [step for step in game.undoable if step >= first])
    game.undone += [step.number for step in steps]
    before = await read_snapshot(action.tx, game, first)
    reapplied = await reapplying.reapply(action.tx, game, before)
    game.state = reapplied.state
    procedures.lapse_motions(action)
    rolls = [roll for step in steps for roll in step.rolls]
    kept_rolls.rule_on(action, rolls, first, stand=dice_stand)
    restored = [
        running
        for running in before.running
        if running.has_reported or not game.has_conceded(running.procedure.parties())
    ]
    _restore(action, restored)
    await reapplying.report_dropped(action, reapplied.dropped)
    if before.entries is None:  # Its release logged no commands, so anyone's work may have gone.
        waits.reopen(action, lambda prompt: prompt.question.locks_work)
    for running in list(game.running):
        if game.has_conceded(running.procedure.parties()):
            await stopping.stop(action, running, Closing.CALLED_OFF)
    await stopping.go_on_without_the_erased(action)


def _restore(action: Action, restored: list[Running]) -> None:
    game = action.game
    now = {running.id: running for running in game.running}
    for gone in now.keys() - {running.id for running in restored}:
        procedures.remove(action, now[gone], Closing.ROLLED_BACK)
    game.running = restored
    for running in restored:
        present, wait = now.get(running.id), running.wait
        if present and not present.stuck and _position(present) == _position(running):
            running.wait = present.wait  # Its answers were never revealed, so they stand.
            waits.replace_tokens(action, running)
        else:
            running.stuck = False
            running.wait = waits.new_wait(
                action, wait.key, {p.name: p.question for p in wait.prompts}
            )
        waits.announce(action, running, running.wait.prompts, is_new=present is None)


def _position(running: Running) -> object:
    return running.wait.key, running.journal.answers, running.journal.rolls


async def read_snapshot(db: Connection, game: PublicGame, step: int) -> Snapshot:
    return Snapshot.load(await snapshots.read(db, game.id, step))
