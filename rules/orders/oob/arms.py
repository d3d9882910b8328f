"""Reads an arm that carries its size: “Infantry Battalion”, “Régiment de hussards”, “Squadron”."""

from typing import NamedTuple

from rules.names import fold
from rules.orders.model.roster import FOOT, GUNS, HORSE, Arm, Level
from rules.orders.oob.vocabulary import ARMS, BODIES, LINKS, Vocabulary

_SMALL_SIZES = Vocabulary(
    {
        "battalion": "battalion, bn, btn, bataillon, bon",
        "squadron": "squadron, sqn, sqdn, escadron, esc",
        "battery": "battery, batteries, bty, batterie",
        "other": "company, companies, coy, troop, section, detachment, unit, compagnie, cie, "
        "détachement, unité",
    }
)
_USUAL_ARM = {"battalion": Arm.INFANTRY, "squadron": Arm.CAVALRY, "battery": Arm.ARTILLERY}
_POSSIBLE_ARMS = {"battalion": set(Arm) - HORSE, "squadron": set(Arm) - FOOT, "battery": GUNS}


class SizedArm(NamedTuple):
    arm: Arm
    size: Level | None = None
    """None for anything smaller than a regiment."""
    is_guess: bool = False
    """Whether the cell gave only a size."""


def sized_arm(typed: str) -> SizedArm | None:
    """Return None for an unknown arm, or one that its size rules out, such as “line battery”."""
    if arm := ARMS.get(typed):
        return SizedArm(arm)
    words = fold(typed).split()
    for at in (0, -1) if words else ():
        rest = words.copy()
        word = rest.pop(at)
        small, size = _SMALL_SIZES.get(word) or "", BODIES.get(word)
        if not rest and small in _USUAL_ARM:
            return SizedArm(_USUAL_ARM[small], is_guess=True)
        if rest and rest[0] in LINKS:
            del rest[0]
        arm = ARMS.get(" ".join(rest))
        if arm and (size or small) and arm in _POSSIBLE_ARMS.get(small, set(Arm)):
            return SizedArm(arm, size)
    return None


def are_akin(one: Arm | None, other: Arm | None) -> bool:
    return one == other or any({one, other} <= kin for kin in (FOOT, HORSE, GUNS))


def is_apart(arm: Arm | None, first: Arm, level: Level) -> bool:
    """Whether a unit that ends a body, which began with `first`, only supports that body."""
    if arm is None or are_akin(arm, first):
        return False
    if level == Level.BRIGADE:
        return first in FOOT | HORSE and arm not in FOOT | HORSE
    return level == Level.REGIMENT
