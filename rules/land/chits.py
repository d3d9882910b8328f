"""The chits from which each side picks."""

from enum import StrEnum

from rules.sides import BySide, Side


class Chit(StrEnum):
    OUTFLANK = "outflank"
    ASSAULT = "assault"
    ESCALATED_ASSAULT = "escalated_assault"
    ECHELON = "echelon"
    PROBE = "probe"
    COUNTERATTACK = "counterattack"
    ESCALATED_COUNTERATTACK = "escalated_counterattack"
    CORDON = "cordon"
    WITHDRAW = "withdraw"
    DEFEND = "defend"


ASSAULTS = (Chit.ASSAULT, Chit.ESCALATED_ASSAULT)
COUNTERATTACKS = (Chit.COUNTERATTACK, Chit.ESCALATED_COUNTERATTACK)
CHITS: BySide[tuple[Chit, ...]] = BySide(
    (Chit.OUTFLANK, *ASSAULTS, Chit.ECHELON, Chit.PROBE),
    (Chit.OUTFLANK, *COUNTERATTACKS, Chit.CORDON, Chit.WITHDRAW, Chit.DEFEND),
)


def detaches(side: Side, chits: BySide[Chit]) -> bool:
    """Whether a side sends a flank force off the field."""
    return chits[side] is Chit.OUTFLANK and chits[side.enemy] not in (Chit.CORDON, Chit.OUTFLANK)
