"""Where the markers lie and who may fight whom. All of it is public."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from rules.campaign.books.diplomacy import Diplomacy
from rules.campaign.books.navy import Marker
from rules.campaign.books.places import Gazetteer, Place, PlaceKind
from rules.campaign.books.state import CampaignState
from rules.empires.nations import Nation
from rules.table import UMPIRES, Party
from rules.value import Value
from rules.view import Context


class Piece(Value, stored_as="campaign.Piece"):
    marker: Marker
    power: Nation
    place: Place
    admiral: str


class Stack(Value, stored_as="campaign.Stack"):
    """One power's fleets in one place."""

    power: Nation
    place: Place
    markers: tuple[Marker, ...]


class Board(Value, stored_as="campaign.Board"):
    pieces: tuple[Piece, ...]
    diplomacy: Diplomacy
    gazetteer: Gazetteer
    players: dict[Nation, Party]
    """The powers that have a player."""
    has_neutral_umpire: bool

    @classmethod
    def of(cls, campaign: CampaignState, context: Context) -> "Board":
        gazetteer = campaign.gazetteer()
        pieces = (
            Piece(f.marker, campaign.power(f.marker.nation), gazetteer.read(f.place), f.admiral)
            for f in campaign.fleets()
        )
        return cls(
            tuple(pieces),
            Diplomacy(campaign.diplomacy.relations),
            gazetteer,
            {n: party for n, party in campaign.parties.items() if party not in context.unplayed},
            context.has_neutral_umpire,
        )

    def allows_the_same(self, other: "Board") -> bool:
        """Whether the fleets, their places and the wars are the same. Admirals do not count."""

        def fleets(board: Board) -> set[tuple[Marker, Nation, Place]]:
            return {(piece.marker, piece.power, piece.place) for piece in board.pieces}

        return self.diplomacy == other.diplomacy and fleets(self) == fleets(other)

    def commander(self, power: Nation) -> Party:
        """Return who fights a power's fleets: its player, or else the umpire."""
        return self.players.get(power, UMPIRES)

    def can_fight(self, power: Nation) -> bool:
        return power in self.players or self.has_neutral_umpire

    def stacks(self, among: Collection[Marker] | None = None) -> list[Stack]:
        found: dict[tuple[Nation, Place], list[Marker]] = {}
        for piece in self.pieces:
            if among is None or piece.marker in among:
                found.setdefault((piece.power, piece.place), []).append(piece.marker)
        return [Stack(power, place, tuple(markers)) for (power, place), markers in found.items()]

    def enemies_in(self, place: Place, power: Nation) -> list[Stack]:
        return [
            stack
            for stack in self.stacks()
            if stack.place == place and self.diplomacy.at_war(power, stack.power)
        ]

    def is_blockaded(self, place: Place, power: Nation) -> bool:
        return place.kind is PlaceKind.PORT and bool(self.enemies_in(place.box, power))

    def taken_by_others(self, power: Nation) -> list[Place]:
        """Return the places whose kind a power may not change, since others have fleets there."""
        return list(dict.fromkeys(piece.place for piece in self.pieces if piece.power is not power))

    def moved(self, markers: Iterable[Marker], place: Place) -> "Board":
        moving = set(markers)
        pieces = (replace(p, place=place) if p.marker in moving else p for p in self.pieces)
        return replace(self, pieces=tuple(pieces))
