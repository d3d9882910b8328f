"""The body of a turn: its orders, moves and attacks, a plan at a time."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count, pairwise

from rules.ccn.board import movement
from rules.ccn.board.play.clash import Clash
from rules.ccn.board.play.events import Shifted
from rules.ccn.board.play.questions import CommandUnits, MakeLosingMove, Plan
from rules.ccn.board.play.session import Session
from rules.ccn.board.progress import Progress, Stroke
from rules.sides import BySide


async def manoeuvre_and_fight(session: Session) -> None:
    earlier: list[Progress] = []
    warned_of: list[Plan] = []
    player = session.parties[session.side]
    for step in count(1):
        progress = session.progress
        if session.field.victor is not None or not (earlier or _has_choices(progress)):
            return
        camps = BySide(session.camp(session.side), session.camp(1 - session.side))
        plan = await session.ask(f"step{step}", CommandUnits(player, camps, bool(earlier)))
        *passed, reached = [earlier.pop()] if plan.take_back else _until_won(plan.stages(progress))
        victor = reached.field.victor
        # A move that ends the game cannot be taken back, so a slip must not lose it.
        if victor == 1 - session.side and plan not in warned_of:
            warned_of.append(plan)
            if not await session.ask(f"step{step}/loses", MakeLosingMove(player)):
                continue
        session.progress = reached
        earlier += passed
        if plan.strike or plan == Plan() or victor is not None:
            _announce_moves(session, earlier)
            earlier = []
        if plan.strike and victor is None:
            await Clash(session, plan.strike).resolve()
        elif plan == Plan():
            if progress.bonus is None:
                return
            spent = replace(session.field.blocks[progress.bonus], has_battled=True)
            session.progress = replace(
                progress, bonus=None, field=session.field.placing({progress.bonus: spent})
            )


def _has_choices(progress: Progress) -> bool:
    return bool(progress.strikes() if progress.combats else progress.licence.eligible)


def _until_won(stages: list[Progress]) -> list[Progress]:
    """Drop the moves that follow one which ends the game."""
    won = (number for number, stage in enumerate(stages, 1) if stage.field.victor is not None)
    return stages[: next(won, len(stages))]


def _announce_moves(session: Session, earlier: Sequence[Progress]) -> None:
    """Announce the moves made so far. It is called once they can no longer be taken back."""
    for before, after in pairwise([*earlier, session.progress]):
        for move in after.moves[len(before.moves) :]:
            block, start = movement.mover(before.field, move.pick), move.pick.place
            session.tell(
                Shifted(block.unit.troops, Stroke.MOVE, start, move.end, block.leader_name)
            )
