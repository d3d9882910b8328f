"""How two sides came to battle, which decides the wind gauge, evasion and who retreats."""

from collections.abc import Sequence

from rules.campaign.battle.line_of_battle import most_markers
from rules.campaign.books.navy import Marker
from rules.campaign.books.places import Place, PlaceKind
from rules.campaign.house import CampaignRules
from rules.campaign.sea.board import Piece
from rules.campaign.sea.faults import SeaFault
from rules.campaign.sea.progress import Progress
from rules.naval.charts import Chit
from rules.naval.combat.battle import Outcome, Result
from rules.naval.force import Situation
from rules.refusals import Illegal
from rules.sides import BySide, Side
from rules.table import Question
from rules.value import Value


class Encounter(Value, stored_as="campaign.Encounter"):
    place: Place
    markers: BySide[tuple[Marker, ...]]
    """Each side's whole stacks, including the fleets that its admirals cannot bring."""
    is_interception: bool
    progress: Progress

    @property
    def mover(self) -> Side:
        """The side whose turn it is."""
        return Side.DEFENDER if self.is_interception else Side.ATTACKER

    def came_from(self, marker: Marker) -> Place | None:
        """Where a fleet was just before, if it entered this blockade box in this turn."""
        return self.progress.came_from.get(marker.key) if self.place.kind is PlaceKind.BOX else None

    def situation(self, side: Side, house: CampaignRules) -> Situation:
        attacks = side is Side.ATTACKER
        if self.place.kind is PlaceKind.PORT:
            return Situation(wind_gauge=attacks, in_port=True, may_evade=attacks)
        comes_out = any(self.came_from(m) == self.place.port for m in self.markers[side.enemy])
        is_caught = not attacks and (self.is_interception or self.place.kind is PlaceKind.BOX)
        return Situation(
            wind_gauge=comes_out and house.blockader_has_wind,
            may_evade=house.evade_when_caught or not is_caught,
        )

    def sent_back(self, marker: Marker, side: Side, outcome: Outcome | None) -> Place | None:
        """Return where a fleet must go after the battle, if its player has no say in it."""
        if self.place.kind is PlaceKind.PORT:
            return None  # The attackers have stayed in the box, and the defenders in port.
        before, yielding = self.came_from(marker), self.yielding(outcome)
        if before == self.place.port:
            return None if yielding is side.enemy else before
        return None if yielding else before

    def yielding(self, outcome: Outcome | None) -> Side | None:
        """Return the loser or the lone evader, who retreats unless he is sent back."""
        if outcome is None or self.place.kind is PlaceKind.PORT:
            return None
        if outcome.winner:
            return outcome.winner.enemy
        evaders = [side for side in Side if outcome.fates[side].chit is Chit.EVADE]
        return evaders[0] if outcome.result is Result.EVADED and len(evaders) == 1 else None


class ChooseFleets(Question[tuple[Marker, ...]], stored_as="campaign.ChooseFleets"):
    """Which fleets fight, of more than their admirals can bring."""

    present: tuple[Piece, ...]

    answer_type = tuple[Marker, ...]

    @property
    def is_needed(self) -> bool:
        return len(self.present) > _most(self.present)

    def choices(self) -> Sequence[tuple[Marker, ...]]:
        """Offer the admirals' fleets and the first of the others. Any legal choice is accepted."""
        flagships_first = sorted(self.present, key=lambda piece: not piece.admiral)
        return (tuple(piece.marker for piece in flagships_first[: _most(self.present)]),)

    def defaults(self) -> Sequence[tuple[Marker, ...]]:
        return self.choices()

    def check(self, answer: tuple[Marker, ...]) -> None:
        picked = [piece for piece in self.present if piece.marker in answer]
        if not len(answer) == len(picked) == _most(self.present) <= _most(picked):
            raise Illegal(SeaFault.PICK_FLEETS, count=_most(self.present))


def _most(pieces: Sequence[Piece]) -> int:
    return most_markers(sum(bool(piece.admiral) for piece in pieces))
