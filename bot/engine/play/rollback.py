"""Taking a game back to how it stood before a step. The log and the dice record keep it all."""

from bot.engine.dice import kept_rolls
from bot.engine.model import Closing, Running
from bot.engine.play import past, procedures, reapplying, stopping, waits
from bot.engine.play.action import Action


async def roll_back(action: Action, first: int, *, dice_stand: bool) -> None:
    """Undo every step from `first` on, and keep the later commands that still hold."""
    game = action.game
    steps = await past.read_steps(
        action.tx, game, [step for step in game.undoable if step >= first]
    )
    game.undone += [step.number for step in steps]
    before = await past.read_snapshot(action.tx, game, first)
    reapplied = await reapplying.reapply(action.tx, game, before)
    game.state, game.archived = reapplied.state, before.archived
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
    await procedures.refresh(action)
    await procedures.carry_on(action)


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
