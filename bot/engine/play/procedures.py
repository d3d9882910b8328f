"""Beginning, resuming and closing procedures."""

from bot.engine.dice import kept_rolls, rolling
from bot.engine.events import GameEnded, MotionLapsed, Stuck
from bot.engine.model import Closing, Running, Status, StatusPost
from bot.engine.play import scoring, waits
from bot.engine.play.action import Action
from bot.engine.play.presenters import presenter_of
from bot.engine.play.replay import JournalTable, NeedsAnswers, Strayed
from bot.errors import Refused, log_unexpected
from bot.i18n import _
from rules.command import CommandFault
from rules.dice.source import Stream
from rules.refusals import Illegal
from rules.table import Change, Interval, Procedure, Sequel

MAX_RUNNING = 50


async def begin(action: Action, procedure: Procedure) -> Running | None:
    """Play a procedure as far as it goes. Returns it if it is left waiting."""
    game = action.game
    game.require_open()
    if any(procedure.locks() & other.procedure.locks() for other in game.running):
        raise Refused(
            _(
                "Something that this needs is still in play, such as a unit in another "
                "battle. Finish that first: `/game status` shows what is under way."
            )
        )
    if game.has_conceded(procedure.parties()):
        raise Refused(_("One of those sides has conceded."))
    kept_rolls.lapse_unclaimed(action)
    action.take_step(procedure)
    return await _start(action, procedure, action.actor.number, game.steps)


async def carry_on(action: Action) -> None:
    """Take up a game that plays on by itself, unless its chain of procedures is under way."""
    game = action.game
    procedure = game.state.resumption() if game.state and not game.is_over else None
    if procedure and all(running.procedure.may_be_called_off for running in game.running):
        await _start(action, procedure, None, None)


async def amend(action: Action, running: Running, procedure: Procedure) -> None:
    """Begin a procedure again from a corrected start. Nothing must have been rolled for it."""
    if running.journal.rolls:
        raise Illegal(CommandFault.STALE)
    lapse_motions(action)
    action.take_step(running.procedure, resumed=running.id)
    remove(action, running, Closing.FINISHED)
    await _start(action, procedure, running.begun_by, running.first_step)


async def refresh(action: Action) -> None:
    """Begin again each procedure whose offer a change to the state has outdated."""
    game = action.game
    for running in list(game.running):
        if fresh := running.procedure.refreshed(game.state, game.context()):
            lapse_motions(action)
            remove(action, running, Closing.FINISHED)
            await _start(action, fresh, running.begun_by, running.first_step)


async def _start(
    action: Action, procedure: Procedure, begun_by: int | None, first_step: int | None
) -> Running | None:
    game, procedure_id = action.game, action.chance.id()
    table = JournalTable(action, procedure_id, procedure)
    try:
        change = await procedure.play(table)
    except NeedsAnswers as waiting:
        if len(game.running) >= MAX_RUNNING:
            raise Refused(
                _(
                    "This game has {limit} things waiting for an answer, the most it can. "
                    "Finish or call off one first: `/game status` lists them.",
                    limit=MAX_RUNNING,
                )
            ) from None
        running = Running(
            id=procedure_id,
            procedure=procedure,
            begun_by=begun_by,
            journal=table.journal,
            wait=waits.new_wait(action, waiting.key, waiting.questions, waiting.given),
            published=table.published,
            told=table.told,
            first_step=first_step,
            has_reported=table.has_reported,
        )
        game.running.append(running)
        unanswered = [prompt for prompt in running.wait.prompts if not prompt.answered]
        waits.announce(action, running, unanswered, is_new=True)
        return running
    await _conclude(action, table, procedure_id, change, None)
    return None


async def resume(action: Action, running: Running) -> None:
    """Carry on from a wait that is over, by playing the procedure again from its start."""
    lapse_motions(action)
    running.first_step = running.first_step or action.game.steps + 1
    action.take_step(running.procedure, resumed=running.id)
    table = JournalTable(action, running.id, running.procedure, running)
    try:
        change = await running.procedure.play(table)
        if not table.caught_up:
            raise Strayed
    except NeedsAnswers as waiting:
        running.published, running.told, running.stuck = table.published, table.told, False
        running.has_reported = table.has_reported
        waits.move_on(action, running, waiting.key, waiting.questions, waiting.given)
    except Exception as error:
        if table.caught_up:
            raise
        log_unexpected(error, f"replaying a procedure of game {action.game.id}")
        running.stuck = True
        action.tell(Stuck(running.procedure.in_public()))
        action.post(StatusPost(running.id))
    else:
        running.published, running.told = table.published, table.told
        remove(action, running, Closing.FINISHED)
        if change or running.journal.rolls:  # Declining is no way to be rid of standing dice.
            await _conclude(action, table, running.id, change, running)
        else:
            await finish(action)


async def abandon(action: Action, running: Running, closing: Closing) -> None:
    remove(action, running, closing)
    await finish(action)


def remove(action: Action, running: Running, closing: Closing) -> None:
    presenter_of(running.procedure).close(action, running, closing)
    action.game.running.remove(running)


async def close_game(action: Action) -> None:
    """End a game in which nothing is under way, and open its secrets."""
    game = action.game
    game.status, game.motions, game.paused_at = Status.ENDED, [], None
    await scoring.announce_and_enter(action)
    for person in game.people:
        person.trace = None
    for stream in Stream:
        await rolling.publish(action, stream)
    if not game.one_off or any(chain.length for chain in game.chains.values()):
        action.tell(GameEnded())


async def _conclude(
    action: Action,
    table: JournalTable,
    procedure_id: int,
    result: Change | Sequel | None,
    ended: Running | None,
) -> None:
    game, following = action.game, None
    if isinstance(result, Sequel):
        interval = Interval(table, game.house, game.context())
        game.state, following = await result.follow(interval, game.state)
    elif result is not None:
        game.state = result.apply(game.state)
    kept_rolls.lapse_with(action, procedure_id)
    if following:  # In the same step, or a rollback could leave the game between the two.
        goes_on = ended and ended.procedure.whole() == following.whole()
        await _start(action, following, None, ended.first_step if ended and goes_on else None)
    await finish(action)


async def finish(action: Action) -> None:
    game = action.game
    if game.one_off and not (game.running or game.is_over):
        await close_game(action)


def lapse_motions(action: Action) -> None:
    """Drop the proposals that were about the position, now that it has changed, and say so."""
    for motion in list(action.game.motions):
        if getattr(motion.ruling, "positional", False):
            action.game.motions.remove(motion)
            action.tell(MotionLapsed(motion.ruling))
            action.end_message()
