"""A unit as it stands this turn, and what the card that ordered it lets it do."""

from enum import StrEnum, auto

from rules.ccn.faults import CombatFault
from rules.ccn.troops import Arm, Trait, Troops
from rules.refusals import Illegal
from rules.value import Value


class Tactic(StrEnum):
    """The cards that bear on a combat."""

    BAYONET_CHARGE = auto()
    BOMBARD = auto()
    CAVALRY_CHARGE = auto()
    COLD_STEEL = auto()
    ELAN = auto()
    FIRE_AND_HOLD = auto()
    FORCE_MARCH = auto()
    LEADERSHIP = auto()


class Unit(Value, stored_as="ccn.Unit"):
    """A unit's troops, strength and state this turn. A lone leader is a unit of no blocks."""

    troops: Troops
    blocks: int
    moved: int = 0
    leader: bool = False
    in_square: bool = False
    tactic: Tactic | None = None
    card_bonus: int = 0
    """Dice from a card that `tactic` does not name."""

    @classmethod
    def fresh(cls, troops: Troops) -> "Unit":
        return cls(troops, troops.profile.blocks, leader=troops.profile.arm is Arm.LEADER)

    @property
    def arm(self) -> Arm:
        return self.troops.profile.arm

    def check(self) -> None:
        most = self.troops.most_blocks
        if not min(most, 1) <= self.blocks <= most:
            raise Illegal(CombatFault.BLOCKS, kind=self.troops.kind, most=most)
        if self.in_square and self.arm is not Arm.INFANTRY:
            raise Illegal(CombatFault.ONLY_INFANTRY_SQUARES)

    @property
    def card_dice(self) -> int:
        guard = int(self.troops.has(Trait.GUARD))
        match self.tactic:
            case Tactic.BAYONET_CHARGE:
                return guard
            case Tactic.BOMBARD:
                return 2 + guard
            case Tactic.CAVALRY_CHARGE:
                return 1 + guard if self.arm is Arm.CAVALRY else 0
            case Tactic.COLD_STEEL | Tactic.ELAN | Tactic.FIRE_AND_HOLD | Tactic.LEADERSHIP:
                return 1
            case Tactic.FORCE_MARCH:
                return 0
            case None:
                return self.card_bonus

    @property
    def battle_move(self) -> int:
        """How far it may move and still battle."""
        troops, usual = self.troops, self.troops.profile.battle_move
        hardy = self.leader or any(map(troops.has, (Trait.LIGHT, Trait.GRENADIER, Trait.GUARD)))
        match self.tactic:
            case Tactic.BOMBARD | Tactic.COLD_STEEL | Tactic.FIRE_AND_HOLD:
                return 0
            case Tactic.CAVALRY_CHARGE if self.arm is Arm.CAVALRY:
                return 3
            case Tactic.BAYONET_CHARGE if not troops.has(Trait.SLOW):
                return 2
            case Tactic.FORCE_MARCH if hardy and not troops.has(Trait.SLOW):
                return 2
        return usual

    def can_be_ordered_by(self, tactic: Tactic) -> bool:
        match tactic:
            case Tactic.BAYONET_CHARGE | Tactic.FORCE_MARCH:
                return self.arm is Arm.INFANTRY
            case Tactic.BOMBARD:
                return self.arm is Arm.ARTILLERY
            case Tactic.CAVALRY_CHARGE:
                horse_guns = self.arm is Arm.ARTILLERY and self.troops.profile.battle_move > 0
                return self.arm is Arm.CAVALRY or horse_guns
            case Tactic.FIRE_AND_HOLD:
                return self.arm is not Arm.CAVALRY
            case Tactic.LEADERSHIP:
                return self.leader
        return True
