"""What a game on the board announces, besides the dice of its combats."""

from rules.ccn.board.cards import Card
from rules.ccn.board.hexes import Hex
from rules.ccn.board.progress import Stroke
from rules.ccn.board.targets import Strike
from rules.ccn.combat.faces import Faces
from rules.ccn.troops import Troops
from rules.sides import BySide
from rules.table import Event, Party


class GameDeclined(Event, stored_as="ccn.GameDeclined"):
    by: Party
    challenger: Party


class CardPlayed(Event, stored_as="ccn.CardPlayed"):
    by: Party
    turn: int
    card: Card
    effect: Card


class CardsDrawn(Event, stored_as="ccn.CardsDrawn"):
    """The cards that a player has drawn. Only he is told."""

    cards: tuple[Card, ...]


class CommandRolled(Event, stored_as="ccn.CommandRolled"):
    faces: Faces


class Rallied(Event, stored_as="ccn.Rallied"):
    troops: Troops
    place: Hex


class Shifted(Event, stored_as="ccn.Shifted"):
    troops: Troops
    stroke: Stroke
    start: Hex
    end: Hex | None
    """None if it only left square."""
    leader: str = ""
    """The name of the leader who went, if he has one."""


class CarriedAway(Event, stored_as="ccn.CarriedAway"):
    """Impetuous cavalry has won a melee, and must advance."""

    troops: Troops


class Engaged(Event, stored_as="ccn.Engaged"):
    strike: Strike
    troops: BySide[Troops]
    place: str = ""
    """The name of the target's hex, if it has one."""


class Tolled(Event, stored_as="ccn.Tolled"):
    """What a combat has cost one side."""

    troops: Troops
    lost: int
    left: int
    leader_killed: bool
    leader: str = ""
    """The name of the leader who was with it, if he has one."""


class Won(Event, stored_as="ccn.Won"):
    by: Party
    loser: Party
    banners: tuple[int, int]
    """Both sides' banners, the winner's first."""

    headline = True
