"""What follows a day of battle: political points, another day or a retreat, and leaders' wounds."""

from rules.dice.pool import D6, Pool
from rules.empires.leaders import HIT_ON, KILLED_ON
from rules.land.combat.outcome import Fate, Outcome, Result
from rules.land.force import Force
from rules.land.house import HouseRules
from rules.land.leaders import Leader
from rules.sides import BySide, Side, by_side
from rules.table import Party, Table
from rules.value import Value

MOST_POINTS = 3
NAPOLEON_WINS, NAPOLEON_LOSES = 1, 2


def political_points(fates: BySide[Fate], winner: Side, house: HouseRules) -> BySide[int]:
    stake = min(-(-fates[winner.enemy].corps // 2), MOST_POINTS)

    def points(side: Side) -> int:
        leader = fates[side].force.leader
        emperor = bool(house.napoleon_points and leader and leader.is_napoleon)
        if side is winner:
            return stake + NAPOLEON_WINS * emperor
        return -stake - NAPOLEON_LOSES * emperor

    return by_side(points)


def offers_another_day(outcome: Outcome, house: HouseRules) -> bool:
    return house.further_days and outcome.result is Result.UNDECIDED


class Retirement(Value, stored_as="land.Retirement"):
    """Who leaves the field, unpursued, when nobody has won."""

    side: Side
    political_points: BySide[int]


def retirement(
    outcome: Outcome, house: HouseRules, fights_on: BySide[bool] | None = None
) -> Retirement | None:
    """Say who retires after a draw or an undecided day, given any answers about another day."""
    declining = [side for side in Side if not (fights_on and fights_on[side])]
    if outcome.result not in (Result.DRAW, Result.UNDECIDED) or not declining:
        return None
    by_rule = Side.ATTACKER if house.attacker_retires else Side.DEFENDER
    side = by_rule if by_rule in declining else by_rule.enemy
    if not house.retiring_costs_points:
        return Retirement(side, BySide(0, 0))
    return Retirement(side, political_points(outcome.fates, side.enemy, house))


class Hazard(Value, stored_as="land.Hazard"):
    """One side's roll for its leader."""

    leader: Leader
    dice: tuple[int, ...]
    wound: int = 0
    """If he is hit, the die that says how many months he is away, or that he is killed."""

    @property
    def killed(self) -> bool:
        return self.wound == KILLED_ON


async def hazard(
    table: Table, force: Force, house: HouseRules, by: Party, key: str
) -> Hazard | None:
    """Roll for a side's leader after a battle, if it has one and the settings ask for it."""
    if not (force.leader and house.leader_casualties):
        return None
    dice = (await table.roll(key, Pool(2), by)).faces
    wound = (await table.roll(f"{key}/wound", D6, by)).faces[0] if sum(dice) >= HIT_ON else 0
    return Hazard(force.leader, dice, wound)
