"""Dice that a rollback left standing: they come up again for the same roller, purpose and dice."""

from collections.abc import Callable, Sequence
from datetime import timedelta

from bot.engine.dice import rolling
from bot.engine.events import DiceLapsed
from bot.engine.model import KeptRoll
from bot.engine.play.action import Action
from rules.dice.chain import DEFAULT
from rules.dice.pool import Roll
from rules.dice.source import Stream
from rules.table import Party

# Or a known roll could be saved up for when it suits.
UNCLAIMED_FOR = timedelta(days=7)


def rule_on(action: Action, rolls: Sequence[KeptRoll], first_step: int, *, stand: bool) -> None:
    """Keep or void the rolls that a rollback undoes. Typed dice and defaults are never kept."""
    game = action.game
    rolls = [*rolls, *_take(action, lambda roll: roll.step >= first_step)]
    standing = [r for r in rolls if stand and not r.roll.physical and r.purpose != DEFAULT]
    for roll in standing:
        roll.stands_until = action.now + UNCLAIMED_FOR
    game.kept_rolls += standing
    rolling.void(action, [roll for roll in rolls if roll not in standing])


def claim(
    action: Action, procedure_id: int, stream: Stream, by: Party, purpose: str, text: str
) -> Roll | None:
    """Reuse a roll kept by a rollback, so that a rollback is not a re-roll."""
    kept, wanted = action.game.kept_rolls, (stream, by, purpose, text)
    fitting = [each for each in kept if (each.stream, each.by, each.purpose, each.dice) == wanted]
    if not fitting:
        return None
    reused = min(fitting, key=lambda each: (each.procedure_id != procedure_id, each.roll.number))
    kept.remove(reused)
    for other in kept:  # The rolls made with it now belong to this procedure too.
        if other.procedure_id == reused.procedure_id:
            other.procedure_id = procedure_id
    return reused.roll


def lapse_with(action: Action, procedure_id: int) -> None:
    """Void the kept rolls that a finished procedure did not reuse, so that no later one does."""
    _lapse(action, _take(action, lambda roll: roll.procedure_id == procedure_id))


def lapse_unclaimed(action: Action) -> None:
    def is_stale(roll: KeptRoll) -> bool:
        expired = roll.stands_until is not None and roll.stands_until < action.now
        return expired and action.game.procedure(roll.procedure_id) is None

    _lapse(action, _take(action, is_stale))


def _take(action: Action, chosen: Callable[[KeptRoll], bool]) -> list[KeptRoll]:
    taken = [roll for roll in action.game.kept_rolls if chosen(roll)]
    action.game.kept_rolls = [roll for roll in action.game.kept_rolls if roll not in taken]
    return taken


def _lapse(action: Action, rolls: Sequence[KeptRoll]) -> None:
    rolling.void(action, rolls)
    if numbers := tuple(each.roll.number for each in rolls if each.stream is Stream.OPEN):
        action.tell(DiceLapsed(numbers))
