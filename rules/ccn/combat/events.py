"""What a combat announces."""

from enum import StrEnum, auto

from rules.ccn.combat.count import Count
from rules.ccn.combat.faces import Faces, Scoring
from rules.ccn.combat.flags import Bolster
from rules.ccn.combat.reactions import Reaction
from rules.ccn.troops import Troops
from rules.table import Event


class Blow(StrEnum):
    FIRE = auto()
    MELEE = auto()
    SQUARE = auto()
    FIRST_STRIKE = auto()
    BATTLE_BACK = auto()
    ESCAPE = auto()


class Reacted(Event, stored_as="ccn.Reacted"):
    troops: Troops
    reaction: Reaction


class Rolled(Event, stored_as="ccn.Rolled"):
    blow: Blow
    counts: tuple[Count, ...]
    target: Troops
    scoring: Scoring
    faces: Faces
    lances: Faces = ()
    """What the flags showed when lancers rolled them again."""


class LeaderChecked(Event, stored_as="ccn.LeaderChecked"):
    troops: Troops
    faces: Faces
    killed: bool


class FlagsTaken(Event, stored_as="ccn.FlagsTaken"):
    troops: Troops
    flags: int
    bounce: bool
    bolsters: dict[Bolster, int]
    ignored: int
    iron_will: int
    hexes: int
    blocks_lost: int


class BattleBackDeclined(Event, stored_as="ccn.BattleBackDeclined"):
    troops: Troops
