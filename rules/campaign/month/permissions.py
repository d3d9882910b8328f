"""What each phase lets a player do in his books. A neutral umpire is bound by none of it."""

from enum import Enum

from rules.campaign.books.position import Phase, Position
from rules.campaign.books.state import CampaignState
from rules.campaign.month.faults import MonthFault
from rules.campaign.sea.faults import SeaFault
from rules.empires.nations import Nation
from rules.refusals import Illegal


class Work(Enum):
    """A kind of work that belongs to a phase. Its value is the refusal at any other time."""

    REINFORCING = MonthFault.ONLY_IN_REINFORCEMENT
    CARRYING = MonthFault.ONLY_IN_OWN_TURN
    SAILING = MonthFault.ONLY_IN_NAVAL_TURN
    BUILDING = MonthFault.ONLY_IN_ECONOMIC


def require_phase(position: Position | None, work: Work, power: Nation, *, afloat: bool) -> None:
    """Refuse work that this is not the time for. `afloat` says if the power has any fleet."""
    if position and not _allows(position, work, power, afloat=afloat):
        raise Illegal(work.value, phase=position.phase)


def _allows(position: Position, work: Work, power: Nation, *, afloat: bool) -> bool:
    phase = position.phase
    if work is Work.BUILDING:
        return phase is Phase.ECONOMIC
    if phase is Phase.SET_UP:
        return True
    if work is Work.CARRYING:
        return phase in (Phase.NAVAL, Phase.LAND) and power in position.acting
    if work is Work.REINFORCING:
        # Reinforcement does not wait for a power with no fleet, since its reserve is a secret.
        is_early = phase is Phase.POLITICAL and not afloat
        return is_early or (phase is Phase.REINFORCEMENT and _has_ships_turn(position, power))
    return False  # Fleets sail and fight by the questions of a naval turn.


def _has_ships_turn(position: Position, power: Nation) -> bool:
    """In the base order Britain and France have two turns: ships in the last, and in the first."""
    if not position.turns:
        return True
    comes_again = (power,) in position.turns[1:]
    return power in position.acting and comes_again == (power is Nation.FRANCE)


def require_way_for_ships(campaign: CampaignState, *, from_reserve: bool, to: str | None) -> None:
    """After set-up, ships leave the reserve only for a port. `to` is None for the reserve."""
    position = campaign.position
    if position is None or position.phase is Phase.SET_UP:
        return
    if to is None:
        raise Illegal(MonthFault.NOT_TO_RESERVE, phase=position.phase)
    read = campaign.gazetteer().read
    if to and any(read(to).contradicts(read(fleet.place)) for fleet in campaign.fleets()):
        raise Illegal(SeaFault.TWO_KINDS, place=read(to).name)
    if from_reserve and not campaign.is_port(to):
        raise Illegal(MonthFault.ONLY_IN_PORT, phase=position.phase, place=to)
