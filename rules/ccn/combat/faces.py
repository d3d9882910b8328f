"""Battle dice, and what their faces do."""

from collections.abc import Sequence
from enum import StrEnum, auto

from rules.ccn.troops import Arm, Trait
from rules.ccn.units import Unit
from rules.dice.faces import BATTLE, Symbol
from rules.dice.pool import Draw
from rules.table import Party, Table
from rules.value import Value

Faces = tuple[Symbol, ...]


class BattleDice(Value):
    """A throw of battle dice. It says which faces matter, so that the odds can group the rest."""

    count: int
    hitting: Faces = (Symbol.SABRE,)
    flags_count: bool = True
    enough: int | None = None
    """The hits after which nothing else in the throw can matter, if there is such a number."""

    @property
    def text(self) -> str:
        return f"{self.count}cc"

    def cast(self, draw: Draw) -> list[int]:
        return [draw(len(BATTLE.faces)) for _ in range(self.count)]


async def roll_faces(table: Table, key: str, dice: BattleDice, by: Party) -> Faces:
    if not dice.count:
        return ()
    roll = await table.roll(key, dice, by)
    return tuple(Symbol(BATTLE.faces[side - 1]) for side in roll.faces)


class Sabres(StrEnum):
    """Whether sabres hit in a roll, or why they do not."""

    HIT = auto()
    FIRE = auto()
    NO_SABRE_TROOPS = auto()
    RETIRING = auto()


class Scoring(Value, stored_as="ccn.Scoring"):
    """Which faces of one roll count."""

    symbol: Symbol | None
    sabres: Sabres
    flags_count: bool = True
    armour: int = 0
    """How many hits the target's armour cancels."""

    @classmethod
    def of(cls, roller: Unit, target: Unit, *, melee: bool, retiring: bool = False) -> "Scoring":
        if target.arm is Arm.LEADER:
            return cls(None, Sabres.HIT, flags_count=False)
        symbol = Symbol[target.arm.name]
        if retiring:
            return cls(symbol, Sabres.RETIRING, flags_count=False)
        if melee:
            blunt = roller.troops.has(Trait.NO_SABRES)
            return cls(symbol, Sabres.NO_SABRE_TROOPS if blunt else Sabres.HIT)
        armour = roller.arm is Arm.INFANTRY and target.troops.has(Trait.ARMOUR)
        return cls(symbol, Sabres.FIRE, armour=int(armour))

    def dice(
        self, count: int, target: Unit, *, lances: bool = False, after: Faces = ()
    ) -> BattleDice:
        enough = max(target.blocks, 1) + self.armour - sum(map(self.strikes, after))
        return BattleDice(
            count, tuple(filter(self.strikes, Symbol)), self.flags_count or lances, max(enough, 0)
        )

    def strikes(self, face: Symbol) -> bool:
        return face is self.symbol or (face is Symbol.SABRE and self.sabres is Sabres.HIT)

    def hits(self, faces: Sequence[Symbol]) -> int:
        return max(sum(map(self.strikes, faces)) - self.armour, 0)

    def flags(self, faces: Sequence[Symbol]) -> int:
        return faces.count(Symbol.FLAG) if self.flags_count else 0
