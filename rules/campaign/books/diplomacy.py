"""How the major powers stand to one another, and their points. All of it is public."""

from collections.abc import Iterable
from dataclasses import field, replace
from enum import StrEnum, auto

from rules.empires.nations import Nation
from rules.value import Value


class Stance(StrEnum):
    NEUTRAL = auto()
    WAR = auto()
    ALLIED = auto()
    COMBINED = auto()
    """Allied, and moving together this month."""


class Relation(Value, stored_as="campaign.Relation"):
    between: tuple[Nation, Nation]
    """In alphabetical order. One may be a minor, on which the other has declared war."""
    stance: Stance = Stance.NEUTRAL
    peace_until: int = 0
    """The first month in which either may declare war on the other."""


class Score(Value, stored_as="campaign.Score"):
    """Each major's points in one month."""

    month: int
    political: dict[Nation, int]
    victory: dict[Nation, int]


class Diplomacy(Value, stored_as="campaign.Diplomacy"):
    """Its queries take powers. For a fleet's nation, use those of the campaign or its view."""

    relations: tuple[Relation, ...] = ()
    victory_points: dict[Nation, int] = field(default_factory=dict)
    goals: dict[Nation, int] = field(default_factory=dict)
    """The victory points with which each power wins, where the umpire has entered them."""
    past_scores: tuple[Score, ...] = ()
    """The points at the end of each month that the sequence has run."""

    def relation(self, one: Nation, other: Nation) -> Relation:
        pair = min(one, other), max(one, other)
        return next((each for each in self.relations if each.between == pair), Relation(pair))

    def at_war(self, one: Nation, other: Nation) -> bool:
        return self.relation(one, other).stance is Stance.WAR

    def allied(self, one: Nation, other: Nation) -> bool:
        return self.relation(one, other).stance in (Stance.ALLIED, Stance.COMBINED)

    def combined(self, one: Nation, other: Nation) -> bool:
        """Whether a chain of combinations joins two different powers."""
        return one is not other and other in self.group(one)

    def enemies(self, power: Nation) -> list[Nation]:
        return [other for other in Nation if self.at_war(power, other)]

    def allies(self, power: Nation) -> list[Nation]:
        return [other for other in Nation if self.allied(power, other)]

    def pairs(self, *stances: Stance) -> list[tuple[Nation, Nation]]:
        return [each.between for each in self.relations if each.stance in stances]

    def group(self, power: Nation) -> frozenset[Nation]:
        """Return a power with all that move with it this month."""
        group, links = {power}, self.pairs(Stance.COMBINED)
        while joined := {n for pair in links if group & set(pair) for n in pair} - group:
            group |= joined
        return frozenset(group)

    def with_stance(self, one: Nation, other: Nation, stance: Stance) -> "Diplomacy":
        return self.with_relations([replace(self.relation(one, other), stance=stance)])

    def with_relations(self, changed: Iterable[Relation]) -> "Diplomacy":
        every = {each.between: each for each in (*self.relations, *changed)}
        kept = (every[pair] for pair in sorted(every) if every[pair] != Relation(pair))
        return replace(self, relations=tuple(kept))
