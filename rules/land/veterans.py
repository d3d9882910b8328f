"""What a game keeps of its land battles. All of it has been in a public report."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from typing import Self

from rules.empires.series import Series, Wins
from rules.land.combat.outcome import Fate
from rules.land.force import Force
from rules.land.leaders import Leader
from rules.names import fold
from rules.state import Figure, GameState
from rules.table import Change, Party
from rules.value import Value

LEADERS_KEPT = 8


class Veterans(Value, stored_as="land.Veterans"):
    """What a player is offered again when he next gives a force."""

    force: Force | None = None
    """The survivors of his last battle, if there are enough for a force."""
    leaders: tuple[Leader, ...] = ()
    """Those who have led for him, the latest first."""

    def after(self, fate: Fate, *, leader_killed: bool) -> "Veterans":
        force, leader = fate.survivors() if fate.troops.can_stand else None, fate.force.leader
        others = [each for each in self.leaders if not (leader and _is_same(each, leader))]
        if force and leader_killed:
            force = replace(force, leader=None, cavalry_leader=False)
        living = [leader] if leader and not leader_killed else []
        return Veterans(force, (*living, *others)[:LEADERS_KEPT])


def _is_same(one: Leader, other: Leader) -> bool:
    return fold(one.name) == fold(other.name) if one.name else one == other


class WithVeterans(Value):
    """A state, or a view of one, that remembers each player's last force and leaders."""

    veterans: dict[Party, Veterans] = field(default_factory=dict, kw_only=True)


class Theatre(GameState, WithVeterans):
    """The state of a game in which land battles are fought."""

    @abstractmethod
    def scoring(self, winner: Party | None, points: Mapping[Party, int]) -> Self:
        """Return the state with a battle's win and political points entered."""


class Standings(Series, Theatre, stored_as="land.Standings"):
    def figures(self, sides: Sequence[Party]) -> Sequence[Figure]:
        return [Wins(side) for side in sides]

    def scoring(self, winner: Party | None, points: Mapping[Party, int]) -> Self:
        return Wins(winner).written(self, Wins(winner).read(self) + 1) if winner else self


class Booked(Change):
    winner: Party | None
    points: dict[Party, int]
    fates: dict[Party, Fate]
    leaders_killed: frozenset[Party]

    def apply(self, state: Theatre) -> Theatre:
        veterans = {
            party: state.veterans.get(party, Veterans()).after(
                fate, leader_killed=party in self.leaders_killed
            )
            for party, fate in self.fates.items()
        }
        return replace(state.scoring(self.winner, self.points), veterans=state.veterans | veterans)
