"""Taking ground after a melee, and cavalry's breakthrough."""

from dataclasses import replace

from rules.ccn.board import movement
from rules.ccn.board.hexes import Hex
from rules.ccn.board.play.questions import STAY, TakeGround
from rules.ccn.board.play.session import Session
from rules.ccn.board.progress import Stroke
from rules.ccn.board.targets import Strike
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
    question = TakeGround(session.parties[session.side], unit.troops, (STAY, *halts_in))
    end = await session.ask(key, question)
    if end == STAY:
        return
    session.shift(Stroke.MOVE, start, vacated)
    if end != vacated:
        session.shift(Stroke.MOVE, vacated, end)
    arrived = session.field.blocks[end].changed(moved=1, tactic=_lasting_tactic(unit))
    session.field = session.field.placing({end: replace(arrived, halted=halts_in[end])})
    if breaks_through:
        _grant_bonus_melee(session, end)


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
