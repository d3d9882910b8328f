"""Taking ground after a melee, and cavalry's breakthrough."""

from collections.abc import Collection
from dataclasses import replace
from itertools import pairwise

from rules.ccn.board import movement
from rules.ccn.board.hexes import Hex, rearward
from rules.ccn.board.play.events import CarriedAway
from rules.ccn.board.play.questions import STAY, ChargeOn, TakeGround
from rules.ccn.board.play.session import Session
from rules.ccn.board.progress import Stroke
from rules.ccn.board.targets import Strike
from rules.ccn.edition import Edition
from rules.ccn.troops import Arm
from rules.ccn.units import Tactic, Unit


async def offer_advance(session: Session, key: str, strike: Strike, *, is_bonus: bool) -> None:
    """Let an attacker that is still in its hex take the one that its target has left."""
    field, start, vacated = session.field, strike.start, strike.target
    block = field.blocks[start]
    unit = block.unit
    if vacated in field.blocks or block.halted or unit.in_square or unit.arm is Arm.ARTILLERY:
        return
    breaks_through = unit.arm is Arm.CAVALRY and not is_bonus
    halts_in = {vacated: field.country.stops(start, vacated)}
    if breaks_through and not halts_in[vacated]:
        further = movement.ways(field.placing({start: None}), block, vacated, 1)
        halts_in |= {place: way.halts for place, way in further.items()}
    if unit.arm is Arm.CAVALRY and unit.troops.army in field.impetuous:
        end = await _charge_on(session, key, strike, halts_in)
    else:
        question = TakeGround(session.parties[session.side], unit.troops, (STAY, *halts_in))
        end = await session.ask(key, question)
    if end == STAY:
        return
    path = (start, vacated) if end == vacated else (start, vacated, end)
    # The first edition tested objectives at each step, so cavalry lost one that it rode back to.
    for leg in pairwise(path) if session.edition is Edition.FIRST else [path]:
        session.shift(Stroke.MOVE, *leg)
    arrived = session.field.blocks[end].changed(moved=1, tactic=_lasting_tactic(unit))
    session.field = session.field.placing({end: replace(arrived, halted=halts_in[end])})
    if breaks_through:
        _grant_bonus_melee(session, end)


async def _charge_on(session: Session, key: str, strike: Strike, within: Collection[Hex]) -> Hex:
    """Where impetuous cavalry ends: a hex beyond the vacated one if any is `within` reach."""
    field, troops = session.field, session.field.blocks[strike.start].unit.troops
    ahead = rearward(strike.target, 1 - session.side)
    ends = tuple(place for place in ahead if place in within and place not in field.blocks)
    session.tell(CarriedAway(troops))
    question = ChargeOn(session.parties[session.side], troops, ends or (strike.target,))
    return await session.choose(key, question)


def _lasting_tactic(unit: Unit) -> Tactic | None:
    """The tactic that still holds after a melee: never Cold Steel, nor Leadership once he dies."""
    tactic = unit.tactic
    lasts = tactic and tactic is not Tactic.COLD_STEEL and unit.can_be_ordered_by(tactic)
    return tactic if lasts else None


def _grant_bonus_melee(session: Session, place: Hex) -> None:
    """Allow a bonus melee if the cavalry has a target. With none, there is nothing to ask."""
    fresh = replace(session.field.blocks[place], has_battled=False)
    ready = replace(session.progress, bonus=place, field=session.field.placing({place: fresh}))
    if ready.strikes():
        session.progress = ready
