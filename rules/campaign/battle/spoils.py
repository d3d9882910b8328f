"""Each nation's part of a battle's hulks and political points."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from rules.campaign.battle.line_of_battle import Contingent, Line, Officer
from rules.campaign.books.navy import Fleet
from rules.campaign.books.state import MAJORS
from rules.campaign.house import CampaignRules
from rules.empires.nations import Nation
from rules.naval.admirals import Trait
from rules.naval.combat.battle import Outcome
from rules.naval.ships import Ships
from rules.sides import BySide, Side
from rules.value import Value


class Share(Value, stored_as="campaign.Share"):
    nation: Nation
    hulks: int
    points: int
    """A minor has points only for a major that has no fleet in the battle."""


class Spoils(Value):
    lines: BySide[Line]
    """As they stood when the chits were picked."""
    commanders: BySide[Officer]
    days: tuple[Outcome, ...]
    """Empty if harbour guns left no attacker."""
    house: CampaignRules

    @property
    def winner(self) -> Side | None:
        return self.days[-1].winner if self.days else Side.DEFENDER

    def afloat(self, side: Side) -> list[Fleet]:
        return self.lines[side].after(*losses(self.days, side))

    def shares(self, side: Side) -> tuple[Share, ...]:
        hulks, points = self._hulks(side), self._points(side)
        return tuple(Share(n, hulks[n], points[n]) for n in self._nations(side))

    def _nations(self, side: Side) -> list[Nation]:
        """List a side's nations, the commander's first."""
        return list(dict.fromkeys([self.commanders[side].nation, *self.lines[side].ships]))

    def _hulks(self, side: Side) -> Counter[Nation]:
        """Each nation keeps its own from a day with no winner. Winners share the last day's."""
        line, undecided = self.lines[side], [day for day in self.days if not day.winner]
        brought, left = line.ships, line.worn(*losses(undecided, side)).ships
        hulks = Counter({nation: (brought[nation] - left[nation]).hulks for nation in brought})
        if self.days and self.winner is side:
            factors = {n: brought[n].guns() + brought[n].transports for n in self._nations(side)}
            hulks.update(by_largest_remainder(self.days[-1].fates[side].hulks, factors))
        return hulks

    def _points(self, side: Side) -> Counter[Nation]:
        if self.winner is None:
            return Counter()
        most = self.house.most_points
        markers = Counter(
            _scorer(contingent, fleet.marker.nation)
            for contingent in self.lines[side].contingents
            for fleet in contingent.fighting
        )
        if self.winner is not side:
            return Counter({nation: -min(count, most) for nation, count in markers.items()})
        points = Counter(dict.fromkeys(markers, min(len(self.lines[side.enemy].fleets), most)))
        commander = self.commanders[side]
        if self.house.hero_point and commander.trait is Trait.HERO:
            contingent = self.lines[side].contingent_of(commander.nation)
            points[_scorer(contingent, commander.nation)] += 1
        return points


def _scorer(contingent: Contingent, nation: Nation) -> Nation:
    """Return the nation in a contingent under whose name this one's points are reported."""
    if nation in MAJORS:
        return nation
    present = [fleet.marker.nation for fleet in contingent.fighting]
    majors = (each for each in present if each in MAJORS and contingent.power in (each, None))
    return next(majors, next(each for each in present if each not in MAJORS))


def by_largest_remainder(count: int, weights: Mapping[Nation, int]) -> dict[Nation, int]:
    """Share in proportion. Of equal remainders, the one listed first is served first."""
    total = sum(weights.values()) or 1
    shares = {nation: count * weight // total for nation, weight in weights.items()}
    by_remainder = sorted(weights, key=lambda nation: -(count * weights[nation] % total))
    for index in range(count - sum(shares.values())):
        shares[by_remainder[index % len(weights)]] += 1
    return shares


def losses(days: Sequence[Outcome], side: Side) -> Iterator[Ships]:
    """Yield the ships lost on each day and those in the pursuit, which are shared out apart."""
    for day in days:
        pursued = day.pursuit.sunk if day.pursuit and day.winner is not side else Ships()
        yield from (day.fates[side].sunk - pursued, pursued)
