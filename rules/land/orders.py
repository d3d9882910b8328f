"""A side's secret chit, and the orders that go in with it."""

from rules.empires.charts import RATINGS, ROUNDS
from rules.land.chits import CHITS, Chit
from rules.land.contingents import Contingent, pooled
from rules.land.countries import Country, read_country
from rules.land.faults import LandFault
from rules.land.force import Force, require_in_range
from rules.land.ground import Terrain
from rules.land.house import HouseRules
from rules.land.troop_text import read_contingents
from rules.land.troops import NOBODY, Arm, Troops
from rules.refusals import Illegal
from rules.sides import Side
from rules.value import Value

MAX_GROUPS = 6
CORPS_TO_OUTFLANK = 2

_TOO_SLOW_TO_FLANK = (Arm.ARTILLERY, Arm.GUERRILLAS)
_WRONG_CHIT = {
    Side.ATTACKER: LandFault.NOT_AN_ATTACKERS_CHIT,
    Side.DEFENDER: LandFault.NOT_A_DEFENDERS_CHIT,
}


class Guard(Value, stored_as="land.Guard"):
    """An order to commit the guard."""

    round: int
    shift: int


class Reinforcement(Value, stored_as="land.Reinforcement"):
    """A group that tries to join the battle from a neighbouring area."""

    contingents: tuple[Contingent, ...]
    strategic: int
    corps: int = 1
    terrain: Terrain = Terrain.CLEAR
    """The terrain that it comes from."""

    def __post_init__(self) -> None:
        require_in_range(self.contingents, self.corps)
        if self.strategic not in RATINGS:
            raise Illegal(LandFault.RATING_OUT_OF_RANGE)

    @property
    def troops(self) -> Troops:
        return pooled(self.contingents)


def reinforcement(
    nation: str, troops: str, strategic: int, *, corps: int = 1, terrain: Terrain = Terrain.CLEAR
) -> Reinforcement:
    """Read a group as a player types it. Troops not named as an ally's are of `nation`."""
    return Reinforcement(read_contingents(troops, read_country(nation)), strategic, corps, terrain)


class Orders(Value, stored_as="land.Orders"):
    chit: Chit
    flank: Troops | None = None
    """None for the default flank force."""
    lose: tuple[Arm, ...] = ()
    """The types to lose first."""
    guard: Guard | None = None
    reinforcements: tuple[Reinforcement, ...] = ()
    round_by_round: bool = False
    """Whether the player is asked before each round, with these orders as his default."""

    def flank_of(self, force: Force) -> Troops:
        return default_flank(force.troops) if self.flank is None else self.flank

    def check(self, side: Side, force: Force, house: HouseRules) -> None:
        """Raise a `Refusal` unless this force may be given these orders."""
        if self.chit not in CHITS[side]:
            raise Illegal(_WRONG_CHIT[side], chit=self.chit)
        if self.chit is Chit.OUTFLANK:
            if fault := _bar_to_outflank(force) or _bar_to_flank(self.flank_of(force), force):
                raise Illegal(fault)
        elif self.flank is not None:
            raise Illegal(LandFault.FLANK_WITHOUT_OUTFLANK)
        if self.guard:
            _check_guard(self.guard, force.nation, house)
        if len(self.reinforcements) > MAX_GROUPS:
            raise Illegal(LandFault.TOO_MANY_GROUPS, limit=MAX_GROUPS)
        # Together they are the force of a further day.
        bodies: list[Force | Reinforcement] = [force, *self.reinforcements]
        everyone = [each for body in bodies for each in body.contingents]
        require_in_range(everyone, sum(body.corps for body in bodies))


def default_flank(troops: Troops) -> Troops:
    """Return all the cossacks, and half of each other type that may go, rounded down."""
    halves = {arm: n // 2 for arm, n in troops.counts().items() if arm not in _TOO_SLOW_TO_FLANK}
    return Troops.of(halves | {Arm.COSSACKS: troops.cossacks})


def legal_chits(side: Side, force: Force) -> tuple[Chit, ...]:
    """Return the chits that a force may play with no further orders."""
    barred = _bar_to_outflank(force) or _bar_to_flank(default_flank(force.troops), force)
    return tuple(chit for chit in CHITS[side] if not (barred and chit is Chit.OUTFLANK))


def _bar_to_outflank(force: Force) -> LandFault | None:
    if force.leader is None:
        return LandFault.OUTFLANK_NEEDS_LEADER
    return LandFault.OUTFLANK_NEEDS_CORPS if force.corps < CORPS_TO_OUTFLANK else None


def _bar_to_flank(flank: Troops, force: Force) -> LandFault | None:
    troops = force.troops
    broken = {
        LandFault.FLANK_EMPTY: flank == NOBODY,
        LandFault.FLANK_NOT_IN_FORCE: not (troops.includes(flank) and flank.includes(NOBODY)),
        LandFault.FLANK_TOO_SLOW: any(flank[arm] for arm in _TOO_SLOW_TO_FLANK),
        LandFault.FLANK_LEAVES_COSSACKS: flank.cossacks < troops.cossacks,
        LandFault.FLANK_LEAVES_NOBODY: not (troops - flank).can_stand,
    }
    return next((fault for fault, applies in broken.items() if applies), None)


def _check_guard(guard: Guard, nation: Country, house: HouseRules) -> None:
    limit = house.guard_shift(nation)
    if not house.guard:
        raise Illegal(LandFault.GUARD_NOT_IN_PLAY)
    if not limit:
        raise Illegal(LandFault.GUARD_CANNOT_BE_COMMITTED, nation=nation)
    if not 1 <= guard.shift <= limit:
        raise Illegal(LandFault.GUARD_SHIFT_OUT_OF_RANGE, nation=nation, limit=limit)
    if guard.round not in ROUNDS:
        raise Illegal(LandFault.NO_SUCH_ROUND)
