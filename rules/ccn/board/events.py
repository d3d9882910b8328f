"""What a game on the board announces, besides the dice of its combats."""

from rules.ccn.board.cards import Card
from rules.ccn.board.hexes import Hex
from rules.ccn.board.progress import Stroke
from rules.ccn.board.targets import Strike
from rules.ccn.faces import Faces
from rules.ccn.troops import Troops
from rules.sides import BySide
from rules.table import Event, Party


class GameDeclined(Event):
    by: Party
    challenger: Party


class CardPlayed(Event):
    by: Party
    turn: int
    card: Card
    effect: Card


class CardsDrawn(Event):
    """To their holder alone."""

    cards: tuple[Card, ...]


class CommandRolled(Event):
    faces: Faces


class Rallied(Event):
    troops: Troops
    place: Hex


class Shifted(Event):
    troops: Troops
    stroke: Stroke
    start: Hex
    end: Hex | None
    """None if it only left square."""


class Engaged(Event):
    strike: Strike
    troops: BySide[Troops]


class Tolled(Event):
    """What a combat has cost one side."""

    troops: Troops
    lost: int
    left: int
    leader_killed: bool


class Won(Event):
    by: Party
    loser: Party
    banners: tuple[int, int]
    """The winner's first."""

    headline = True
