"""Where to put one piece after a combat or a card: retreats, advances and Short Supply."""

from dataclasses import replace

from rules.ccn.board import movement, retreats
from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.computer.footing import Footing
from rules.ccn.board.computer.outlook import Outlook
from rules.ccn.board.hexes import Hex
from rules.ccn.board.play.questions import STAY, CutSupply, Retreat, TakeGround
from rules.ccn.board.progress import Progress, Stroke
from rules.ccn.troops import Arm, Troops


def in_combat(progress: Progress, side: int, troops: Troops | None) -> Hex | None:
    """Find the side's unit of these troops that has most lately attacked or been attacked."""
    attacks = (trace for trace in reversed(progress.trail) if trace.stroke is Stroke.ATTACK)
    for place in (end for trace in attacks for end in (trace.start, trace.end)):
        block = progress.field.blocks.get(place)
        if block and (block.side, block.unit.troops) == (side, troops):
            return place
    return None


def worth_of_going(field: Battlefield, start: Hex, end: Hex, outlook: Outlook) -> float:
    return outlook.worth_of_hex(_shifted(field, start, end), end)


def retreat(question: Retreat, progress: Progress, outlook: Outlook) -> Hex:
    start = in_combat(progress, outlook.side, question.troops)
    if start is None:
        return question.defaults()[0]
    return max(question.hexes, key=lambda end: worth_of_going(progress.field, start, end, outlook))


def advance(question: TakeGround, progress: Progress, outlook: Outlook) -> Hex:
    """Take the ground that is best to stand on, counting cavalry's bonus melee from it."""
    field, start = progress.field, in_combat(progress, outlook.side, question.troops)
    if start is None:
        return question.defaults()[0]
    block = field.blocks[start]
    # Only a breakthrough offers more than to stay or to step.
    breaks_through = block.unit.arm is Arm.CAVALRY and len(question.hexes) > 2
    ready = field.placing({start: replace(block, has_battled=not breaks_through)})

    def worth(end: Hex) -> float:
        if end == STAY:
            return outlook.worth_of_hex(field, start)
        return outlook.worth_fighting(Footing(_shifted(ready, start, end), end), {})[0]

    return max(question.hexes, key=worth)


def unit_to_cut_off(question: CutSupply, progress: Progress, outlook: Outlook) -> Hex:
    """Send back the enemy who is best placed, or a unit of its own that is in worse danger."""
    field, theirs = progress.field, Outlook(progress, 1 - outlook.side, outlook.weights)

    def gain(place: Hex) -> float:
        owner = outlook if field.blocks[place].side == outlook.side else theirs
        depot = retreats.depots(field, place)[0]
        change = worth_of_going(field, place, depot, owner) - owner.worth_of_hex(field, place)
        return change if owner is outlook else -change

    return max(question.hexes, key=gain)


def _shifted(field: Battlefield, start: Hex, end: Hex) -> Battlefield:
    return movement.arriving(field, field.blocks[start], end, {start: None})
