"""Which factors a side loses, in battle and in the pursuit."""

from collections.abc import Sequence

from rules.land.house import HouseRules
from rules.land.troops import ARMS, CAVALRY, Arm, Troops

CAVALRY_PAYS, FOOT_PAYS, MILITIA_PAYS = 6, 2, 1
"""What a factor pays of a pursuit's debt."""


def loss_order(named: Sequence[Arm], *, militia_last: bool = False) -> list[Arm]:
    order = list(dict.fromkeys([*named, *ARMS]))
    if militia_last:
        order.remove(Arm.MILITIA)
        order.append(Arm.MILITIA)
    return order


def taken(factors: int, field: Troops, order: Sequence[Arm], *, cavalry_first: bool) -> Troops:
    """Return the troops that a loss takes. With `cavalry_first`, its first factor is cavalry."""
    left = field.counts()
    if cavalry_first and factors and field.cavalry:
        left[next(arm for arm in order if arm in CAVALRY and left[arm])] -= 1
        factors -= 1
    for arm in order:
        lost = min(factors, left[arm])
        left[arm] -= lost
        factors -= lost
    return field - Troops.of(left)


def ridden_down(factors: int, troops: Troops, named: Sequence[Arm], house: HouseRules) -> Troops:
    """Return the troops that pay for a pursuit of so many cavalry factors."""
    prices = dict.fromkeys(ARMS, FOOT_PAYS) | dict.fromkeys(CAVALRY, CAVALRY_PAYS)
    if house.militia_pay_half:
        prices[Arm.MILITIA] = MILITIA_PAYS
    owed, lost = factors * CAVALRY_PAYS, {}
    for arm in sorted(loss_order(named), key=lambda arm: arm not in CAVALRY):
        lost[arm] = min(troops[arm], -(-owed // prices[arm]))
        owed = max(owed - lost[arm] * prices[arm], 0)
    return Troops.of(lost)
