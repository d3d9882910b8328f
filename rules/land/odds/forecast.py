"""The exact odds of a day of battle, for one pair of orders or for every pair of chits."""

from fractions import Fraction
from itertools import product

from rules.land.chits import Chit
from rules.land.combat.day import Day
from rules.land.combat.outcome import Result
from rules.land.faults import LandFault
from rules.land.force import Force
from rules.land.ground import OPEN_GROUND, Ground
from rules.land.house import HouseRules
from rules.land.odds.rounds import Reckoner
from rules.land.odds.states import Attrition
from rules.land.orders import Orders, legal_chits
from rules.land.troops import Troops
from rules.refusals import Illegal
from rules.sides import BySide, Side

MAX_FACTORS_FOR_ODDS = 200
MAX_GUNS_FOR_ODDS = 20
MAX_GROUPS_FOR_ODDS = 2

Chances = dict[Result, Fraction]
OddsTable = dict[BySide[Chit], Chances]


def chances(
    forces: BySide[Force],
    orders: BySide[Orders],
    ground: Ground = OPEN_GROUND,
    house: HouseRules | None = None,
    day: int = 1,
) -> Chances:
    """Return the chance of each result, if both sides keep to their orders."""
    rules = Day(forces, orders, ground, house or HouseRules(), day)
    require_within_limits(forces, orders)
    return Reckoner(rules, Attrition(rules.house)).chances()


def odds_table(
    forces: BySide[Force],
    ground: Ground = OPEN_GROUND,
    house: HouseRules | None = None,
    day: int = 1,
) -> OddsTable:
    """Return the chances for every pair of legal chits, each with the default orders."""
    require_within_limits(forces)
    house = house or HouseRules()
    attrition = Attrition(house)
    pairings = product(*(legal_chits(side, forces[side]) for side in Side))
    days = (Day(forces, BySide(Orders(a), Orders(d)), ground, house, day) for a, d in pairings)
    return {each.chits: Reckoner(each, attrition).chances() for each in days}


def require_within_limits(forces: BySide[Force], orders: BySide[Orders] | None = None) -> None:
    for side in Side:
        groups = orders[side].reinforcements if orders else ()
        troops = forces[side].troops + Troops.pooled(group.troops for group in groups)
        if (
            troops.total > MAX_FACTORS_FOR_ODDS
            or troops.artillery > MAX_GUNS_FOR_ODDS
            or len(groups) > MAX_GROUPS_FOR_ODDS
        ):
            raise Illegal(
                LandFault.TOO_MANY_FOR_ODDS,
                limit=MAX_FACTORS_FOR_ODDS,
                guns=MAX_GUNS_FOR_ODDS,
                groups=MAX_GROUPS_FOR_ODDS,
            )
